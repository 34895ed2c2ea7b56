// The Advisor's screen, for any game's form.
#include "ui/coach/advisor.hpp"

#include <algorithm>
#include <utility>

#include "base/memo.hpp"
#include "base/sentences.hpp"
#include "ui/coach/advice.hpp"
#include "ui/navigation.hpp"
#include "ui/play/dice_row.hpp"
#include "ui/play/waiting.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"
#include "ui/widgets/top_row.hpp"

namespace chance::ui {
namespace {

constexpr float least_one_row = 600;  // of a panel with the keypad beside the choice of roll

bool are_entered(std::span<const Face> dice) { return std::ranges::count(dice, 0) == 0; }

// Fills the first free place, or starts a new roll if there is none.
void enter_die(std::span<Face> dice, Face face) {
  if (are_entered(dice)) std::ranges::fill(dice, 0);
  *std::ranges::find(dice, 0) = face;
}

void erase_last_die(std::span<Face> dice) {
  const auto last = std::find_if(dice.rbegin(), dice.rend(), [](Face face) { return face != 0; });
  if (last != dice.rend()) *last = 0;
}

class AdvisorScreen final : public Screen {
 public:
  AdvisorScreen(Ui& ui, const app::App& app, std::unique_ptr<AdvisorForm> form)
      : Screen(ui, app), form_(std::move(form)) {}

  // An address with no position, as from the menu, leaves the form as it was.
  void follow(app::App& app) override {
    const app::Route& route = app.router().route();
    if (route == form_->route()) return;
    if (const Status read = route.parameters.empty() ? Status() : form_->read(route); !read) {
      app.notices().warn(sentences({tr("That address holds no position."), read.error().message}));
    }
    app.router().replace(form_->route());
  }

  void draw(Rect area) override {
    const app::Route before = form_->route();
    const bool had_dice = are_entered(form_->dice());
    if (ui().is_roomy() && area.is_wide()) area = area.centred(area.width, 800);
    draw_heading(cut_top_row(ui(), area));
    ui().is_roomy() ? draw_roomy(area) : draw_compact(area);
    form_->draw_dialogs();

    if (form_->route() != before) remember(before);
    if (undoing_) undo();
    if (form_->route() == before) return;
    ui().act([this](app::App& app) { app.router().replace(form_->route()); });
    if (!had_dice && are_entered(form_->dice())) on_sheet_ = false;
    ui().scroll_to("advice", 0);
  }

 private:
  void remember(const app::Route& position) {
    constexpr std::size_t most_undos = 200;
    if (earlier_.size() == most_undos) earlier_.erase(earlier_.begin());
    earlier_.push_back(position);
  }

  void undo() {
    expect_ok(form_->read(earlier_.back()));
    earlier_.pop_back();
  }

  void go_to(const FormPlace& place) {
    on_sheet_ = place.sheet.has_value();
    sheet_ = place.sheet.value_or(sheet_);
    ui().focus(place.focus);
  }

  void draw_heading(Rect row) {
    if (!ui().is_roomy()) row.cut_left(-space::small);
    back_link(ui(), row, "games");
    const Button clear = tool_button("clear", tr("New game"), Icon::Restart, ui().is_roomy())
                             .disabled_if(form_->route() == form_->blank());
    const Rect corner = row.cut_right(button_width(ui(), clear), ui().gap());
    const std::string title = form_->draw_heading(row);
    page_title(ui(), row, title);
    if (button(ui(), corner, clear)) expect_ok(form_->read(form_->blank()));
  }

  void draw_roomy(Rect area) {
    const float gap = ui().gap();
    const bool wide = area.is_wide();
    Rect side = wide ? area.cut_right(area.width * 0.44F, gap) : Rect{};
    draw_dice(area.cut_top(area.width > least_one_row && area.height < 560 ? 164 : 208, gap));
    if (!wide) side = area.cut_top(area.height * 0.56F, gap);
    if (const std::vector<std::string> sheets = form_->sheets(); sheets.size() > 1) {
      const Rect row = side.cut_top(size::touch, space::small);
      sheet_ = segmented(ui(), row, "tab", tr("Show"), sheets, sheet_).value_or(sheet_);
    }
    form_->draw_sheet(side, sheet_);
    draw_answer(area);
  }

  void draw_compact(Rect area) {
    constexpr float least_panel = 3 * size::touch + 5 * space::small + space::tiny;
    draw_dice(area.is_wide() ? area.cut_left(area.width * 0.44F, space::small)
                             : area.cut_top(least_panel, space::small));
    std::vector<std::string> tabs = form_->sheets();
    tabs.insert(tabs.begin(), tr("Advice"));
    const Rect row = area.cut_top(top_row_height(ui()), space::small);
    if (const auto tab =
            segmented(ui(), row, "tab", tr("Show"), tabs, on_sheet_ ? sheet_ + 1 : 0)) {
      on_sheet_ = *tab > 0;
      if (on_sheet_) sheet_ = *tab - 1;
    }
    on_sheet_ ? form_->draw_sheet(area, sheet_) : draw_answer(area);
  }

  void draw_dice(Rect area) {
    const auto scope = panel(ui(), area);
    Rect room = area.inset(ui().gap());
    Rect last_row = room.cut_bottom(size::touch, space::small);
    const bool two_key_rows = last_row.width < 300;
    Rect keys = area.width > least_one_row
                    ? last_row.cut_left(last_row.width * 0.54F, space::large)
                    : room.cut_bottom(two_key_rows ? 2 * size::touch + space::tiny : size::touch,
                                      space::small);
    const std::span<Face> dice = form_->dice();
    if (const auto place = dice_row(ui(), room, {DiceRow::Use::Entering, dice})) dice[*place] = 0;
    {
      const auto group = row_group(ui(), keys);
      const Rect corner = keys.cut_right(size::touch, space::tiny);
      if (const auto face = keypad(ui(), keys)) enter_die(dice, *face);
      if (ui().key("Backspace")) erase_last_die(dice);
      undoing_ = button(ui(), corner,
                        tool_button("undo", tr("Undo"), Icon::Undo).disabled_if(earlier_.empty()));
    }
    const AdvisorForm::Choices roll = form_->roll();
    if (const auto picked =
            segmented(ui(), last_row, "roll", roll.name, roll.titles, roll.chosen)) {
      form_->set_roll(*picked);
    }
  }

  void draw_answer(Rect area) {
    draw_panel(ui().canvas(), area);
    const auto region =
        ui().open({.role = Role::Region, .name = tr("Coach"), .rect = area, .look = "panel"});
    const Rect room = area.inset(ui().padding(), ui().gap());
    const AdvisorForm::Answer answer = form_->answer();
    if (const auto* const obstacle = std::get_if<Obstacle>(&answer)) {
      draw_obstacle(room, *obstacle);
    } else if (const auto* const awaited = std::get_if<Resource>(&answer)) {
      full_wait(ui(), room, app().resources(), *awaited);
    } else {
      draw_advice(room, *std::get_if<Ranking>(&answer));
    }
  }

  void draw_obstacle(Rect room, const Obstacle& obstacle) {
    const bool has_remedy = !obstacle.remedy.empty();
    const float width = std::min(440.0F, room.width);
    const float below = has_remedy ? size::touch + space::small : 0;
    Rect block = room.centred(width, paragraph_height(ui(), width, obstacle.text) + below);
    const Rect row = block.cut_bottom(below).cut_bottom(size::touch);
    paragraph(ui(), block, obstacle.text,
              {.colour = obstacle.is_fault ? colour::coral : colour::text_muted,
               .align = Align::Centre,
               .may_shorten = true});
    say(obstacle.text);
    const Button remedy = primary_button("remedy", obstacle.remedy);
    if (has_remedy && button(ui(), row.centred(button_width(ui(), remedy), row.height), remedy)) {
      go_to(obstacle.mend());
    }
  }

  void draw_advice(Rect room, const Ranking& ranking) {
    const AdviceText advice =
        advice_for(ranking, reason_.of(form_->route(), [this] { return form_->reason(); }));
    say(sentences({advice.sentence, advice.reason}));
    const float caption = font::small.line_height();
    const float width = room.width - space::medium;  // beside the scroll bar
    const float list = ranking_height(ui(), width, ranking);
    auto scroll = ui().scroll("advice", tr("Advice"), room,
                              advice_height(ui(), width, advice) + caption + list);
    Rect inside = scroll.content.cut_left(width);
    flow_advice(ui(), inside, advice);
    draw_captions(inside.cut_top(caption), ranking.caption());
    const auto move = ranked_moves(ui(), inside.cut_top(list), ranking, Rows::ToPress);
    if (move) go_to(form_->make(*move));
  }

  void draw_captions(Rect row, std::string_view figures) {
    const TextStyle style{font::small, colour::text_muted};
    const Rect right =
        row.cut_right(std::min(row.width, ui().canvas().text_width(figures, style.font)));
    const std::string_view lead = tr("Press a move to make it.");
    if (ui().canvas().text_width(lead, style.font) + space::medium <= row.width) {
      label(ui(), row, lead, style);
    }
    label(ui(), right, figures, style);
  }

  void say(const std::string& text) {
    if (std::exchange(said_, text) != text && !text.empty()) ui().announce(text);
  }

  std::unique_ptr<AdvisorForm> form_;
  std::vector<app::Route> earlier_;
  bool undoing_ = false;
  int sheet_ = 0;
  bool on_sheet_ = false;  // where it takes turns with the advice
  Memo<std::string, app::Route> reason_;
  std::string said_;
};

}  // namespace

std::unique_ptr<Screen> make_advisor_screen(Ui& ui, const app::App& app,
                                            std::unique_ptr<AdvisorForm> form) {
  return std::make_unique<AdvisorScreen>(ui, app, std::move(form));
}

}  // namespace chance::ui
