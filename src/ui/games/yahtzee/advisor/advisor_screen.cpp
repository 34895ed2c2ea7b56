// The Advisor: any scorecard and dice in, every move ranked out.
#include "app/yahtzee/advisor.hpp"
#include "base/text.hpp"
#include "ui/games/yahtzee/advisor/form_panels.hpp"
#include "ui/games/yahtzee/coach/ranking.hpp"
#include "ui/games/yahtzee/coach/waiting.hpp"
#include "ui/games/yahtzee/views.hpp"
#include "ui/screen.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

using app::AdvisorForm;
using yahtzee::RankedMove;
using yahtzee::Situation;

constexpr float dice_panel_height = 288;  // where there is room
constexpr std::string_view ranking_caption = "Points still to come. Press a move to make it.";

class AdvisorScreen final : public Screen {
 public:
  AdvisorScreen(Ui& ui, const app::App& app, const GameInfo& game)
      : Screen(ui, app),
        game_(game),
        page_(app.router().route().page),
        form_(AdvisorForm::blank(yahtzee::usual_rules(game.id))) {}

  // An address with no position, as from the menu, leaves the form as it was.
  void follow(app::App& app) override {
    const app::Route& route = app.router().route();
    if (route == form_.route(page_)) return;
    if (!route.parameters.empty()) {
      const auto read = AdvisorForm::from_route(game_.id, route);
      if (read) form_ = *read;
      if (!read) app.notices().warn("That address holds no position. " + read.error().message);
    }
    app.router().replace(form_.route(page_));
  }

  void draw(Rect area) override {
    const AdvisorForm before = form_;
    if (ui().is_roomy()) {
      draw_roomy(area);
    } else {
      draw_compact(area);
    }
    if (form_ != before) remember(before);
    if (undoing_) undo();
    if (form_ != before) show_change(before);
  }

 private:
  enum class Tab : std::uint8_t { Advice, Scorecard };

  void remember(const AdvisorForm& form) {
    constexpr std::size_t most_undos = 200;
    if (earlier_.size() == most_undos) earlier_.erase(earlier_.begin());
    earlier_.push_back(form);
  }

  void undo() {
    form_ = earlier_.back();
    earlier_.pop_back();
  }

  void show_change(const AdvisorForm& before) {
    ui().act([this](app::App& app) { app.router().replace(form_.route(page_)); });
    if (before.dice_missing() > 0 && form_.dice_missing() == 0) tab_ = Tab::Advice;
    ui().scroll_to("advice", 0);
  }

  void draw_roomy(Rect area) {
    const float gap = ui().gap();
    if (area.is_wide()) {
      area = area.centred(area.width, 760);
      Rect side = area.cut_right(area.width * 0.44F, gap);
      draw_dice_panel(area.cut_top(dice_panel_height - space::huge, gap));
      draw_roomy_card(side);
    } else {
      draw_dice_panel(area.cut_top(dice_panel_height, gap));
      draw_roomy_card(area.cut_top(area.height * 0.56F, gap));
    }
    draw_advice(area);
  }

  void draw_roomy_card(Rect area) {
    const bool own_button = !has_choice_of_rules(form_);
    const Rect row = own_button ? area.cut_bottom(size::touch, space::small) : Rect{};
    advisor_scorecard(ui(), area, form_);
    if (own_button) advisor_new_game(ui(), row, form_);
  }

  void draw_compact(Rect area) {
    constexpr float least_panel = 3 * size::touch + 4 * space::medium + space::small;
    draw_dice_panel(area.is_wide() ? area.cut_left(area.width * 0.44F, space::small)
                                   : area.cut_top(least_panel, space::small));
    const std::array<std::string, 2> tabs = {"Advice",
                                             concat("Scorecard (", form_.open.size(), " open)")};
    Rect row = area.cut_top(size::touch, space::small);
    if (!has_choice_of_rules(form_))
      advisor_new_game(ui(), row.cut_right(size::touch, space::small), form_);
    if (const auto picked = segmented(ui(), row, "tab", "Show", tabs, static_cast<int>(tab_))) {
      tab_ = static_cast<Tab>(*picked);
    }
    if (tab_ == Tab::Advice) {
      draw_advice(area);
    } else {
      advisor_scorecard(ui(), area, form_);
    }
  }

  void draw_dice_panel(Rect area) {
    undoing_ = advisor_dice(ui(), area, concat(variant_of(form_.rules).name, " Advisor"), form_,
                            !earlier_.empty());
  }

  // Why there is no advice yet; empty once there can be some.
  std::string obstacle(const Result<yahtzee::Standing>& standing) const {
    if (!standing) return standing.error().message;
    if (form_.open.empty()) return "Every box is filled, so the game is over.";
    const int missing = form_.dice_missing();
    if (missing == 0) return {};
    if (missing == 1) return "Enter 1 more die.";
    if (missing < dice_count) return concat("Enter ", missing, " more dice.");
    if (form_.open != variant_of(form_.rules).boxes) return "Enter your five dice.";
    return concat("Playing ", variant_of(form_.rules).name,
                  " with real dice? Enter them, and the coach ranks every move. If the game has "
                  "begun, first tick the filled boxes on the scorecard.");
  }

  void draw_advice(Rect area) {
    const auto standing = form_.standing();
    const std::string missing = obstacle(standing);
    auto scope =
        panel(ui(), area, ui().is_roomy() ? "Coach" : "", missing.empty() ? ranking_caption : "");
    Rect& room = scope.content;
    if (!missing.empty()) {
      load_strategy(app().resources(), form_.rules);  // to be solved by the time the dice are in
      draw_obstacle(room, missing, !standing);
      return say(standing ? "" : missing);
    }
    const yahtzee::Strategy* const strategy =
        await_strategy(ui(), room, app().resources(), form_.rules);
    if (strategy == nullptr) return;
    const Situation situation{form_.rules, *standing, form_.dice, form_.rolls_left};
    const std::vector<RankedMove> ranking = advise(*strategy, situation);
    say(concat("Best: ", describe(ranking.front())));
    draw_ranking(room, ranking);
  }

  void draw_obstacle(Rect room, const std::string& text, bool in_scorecard) {
    const bool asks = form_.lacks_upper_total();
    const float width = std::min(400.0F, room.width);
    const float below = asks ? size::touch + space::small : 0;
    Rect block = room.centred(width, paragraph_height(ui(), width, text) + below);
    const Rect row = block.cut_bottom(below).cut_bottom(size::touch);
    paragraph(ui(), block, text,
              {.colour = in_scorecard && !asks ? colour::coral : colour::text_muted,
               .align = Align::Centre,
               .may_shorten = true});
    const Button enter = primary_button("to-upper", "Enter the upper total");
    if (asks && button(ui(), row.centred(button_width(ui(), enter), row.height), enter)) {
      tab_ = Tab::Scorecard;
      ui().focus("upper");
    }
  }

  void draw_ranking(Rect room, const std::vector<RankedMove>& ranking) {
    if (!ui().is_roomy()) {
      label(ui(), room.cut_top(font::small.line_height(), space::tiny), ranking_caption,
            {font::small, colour::text_muted, Align::Centre});
    }
    const float height = size::touch * static_cast<float>(ranking.size());
    auto list = ui().scroll("advice", "Advice", room, height);
    if (height > room.height) list.content.cut_right(space::medium);
    const auto move =
        ranked_moves(ui(), list.content.cut_top(height), {.moves = ranking, .choosable = true});
    if (!move) return;
    form_.follow(*move);
    ui().focus("enter-1");
  }

  void say(const std::string& text) {
    if (std::exchange(said_, text) != text && !text.empty()) ui().announce(text);
  }

  const GameInfo& game_;
  std::string page_;
  AdvisorForm form_;
  std::vector<AdvisorForm> earlier_;
  bool undoing_ = false;
  Tab tab_ = Tab::Advice;
  std::string said_;
};

}  // namespace

std::unique_ptr<Screen> make_advisor(Ui& ui, const app::App& app, const GameInfo& game) {
  return std::make_unique<AdvisorScreen>(ui, app, game);
}

}  // namespace chance::ui
