// The score pad: a tap on a cell, and a tap on its value.
#include <algorithm>
#include <array>

#include "app/yahtzee/yahtzee_story.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "games/registry.hpp"
#include "ui/games/yahtzee/pad/value_sheet.hpp"
#include "ui/games/yahtzee/pad/views.hpp"
#include "ui/games/yahtzee/scorecard/match_cards.hpp"
#include "ui/games/yahtzee/setup.hpp"
#include "ui/play/game_heading.hpp"
#include "ui/play/name_dialog.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

using yahtzee::Pad;

constexpr std::array pad_help = {
    msg("Roll your own dice. Then tap a cell, and tap what it scored. The sums, the bonus and who "
        "is "
        "next look after themselves, but any empty cell may be filled."),
    msg("Tap a filled cell to correct or clear it, also after the end. Nothing else changes."),
    msg("For another five alike once the Yahtzee box holds 50, fill a box as usual, and add its "
        "bonus "
        "under Extra Yahtzees."),
    msg("Tap a name to change it. New has up to six players, and the choice of card and rules."),
    msg("Keys: the arrows choose a cell and Enter opens it. Type its value, and press Enter.")};

class PadScreen final : public Screen {
 public:
  using Screen::Screen;

  void enter() override { game_.enter(); }

  void follow(app::App& app) override {
    const app::News& news = game_.follow(app);
    if (news.opened) {
      values_.close();
      name_dialog_.close();
      latest_.reset();
    }
    if (news.first_move) tell_score();
  }

  void draw(Rect area) override {
    heading_.draw(area);
    draw_pad(area);
    if (name_dialog_.is_open()) ask_for_name();
    heading_.draw_dialogs({.how_to_play = pad_help, .form = pad_form});
  }

 private:
  const Match& match() const { return game_.match(); }
  const yahtzee::PadState& pad() const { return match().state<Pad>(); }

  void tell_score() {
    const std::string& text = match().record().moves.back();
    const int seat = Pad::parse(text)->seat;
    const Seated now{match().position(), match().display_names()};
    const bool has_next = !match().finished() && now.names.size() > 1;
    ui().announce(concat(entry_of(match().rules()).describe_move(now, seat, text), ". Total ",
                         pad().column(seat).card(pad().rules).total(), '.',
                         has_next ? concat(' ', now.name(pad().next_seat()), " is next.") : ""));
    ui().sound(app::Sound::Score);
  }

  void draw_pad(Rect area) {
    Scorecards grid = grid_of(match(), pad().as_game());
    grid.use = Scorecards::Use::Writing;
    grid.marked = values_.cell() ? values_.cell() : latest_;
    grid.covered = values_.place();
    grid.may_add_column =
        !game_.session().begun() && match().setup().players < yahtzee::most_players;
    if (match().finished()) {
      draw_result(area, area.height - least_grid_height(grid));
    } else if (match().setup().players > 1) {
      describe(ui(), concat("Next: ", match().display_name(pad().next_seat())));
    }
    if (const auto cell = draw_scorecards(ui(), area, grid)) open_cell(*cell);

    const std::optional<CardCell> open = values_.cell();
    const auto move = values_.draw(ui(), pad(), match().display_names());
    // Also when it has moved on from the cell that opened it.
    if (open && !values_.cell()) ui().focus(cell_node_id(*open));
    if (!move) return;
    game_.play(Pad::format(*move));
    latest_ = open;
  }

  void open_cell(const CardCell& cell) {
    if (cell.kind != CardCell::Kind::Heading) return values_.open(ui(), pad(), cell);
    values_.close();
    if (cell.seat == match().setup().players) return add_column();
    named_seat_ = cell.seat;
    const std::string& name = match().player(cell.seat).name;
    name_dialog_.open(app::is_default_name(name) ? "" : name);
    if (heading_.known_people().empty()) ui().focus("new-name");
  }

  void add_column() {
    app::Lineup lineup = app::lineup_of(match().record());
    add_default_player(Pad::info, lineup);
    game_.start(std::move(lineup));
  }

  void ask_for_name() {
    std::vector<std::string> absent;
    for (const std::string& name : heading_.known_people()) {
      if (std::ranges::count(match().display_names(), name) == 0) absent.push_back(name);
    }
    const auto name = name_dialog_.draw(ui(), "Who is this?", "Played before", absent);
    if (!name || named_seat_ >= match().setup().players) return;
    game_.change([seat = named_seat_, name](app::App& app, app::GameSession& session) {
      expect_ok(session.rename(seat, *name));
      app.games().remember(app::lineup_of(session.record()));
    });
  }

  // The grid shows who has tied, and six names would not fit.
  std::string brief_outcome() const {
    const std::vector<int> leaders = match().leaders();
    if (leaders.size() == 1) return app::yahtzee_outcome(match());
    return concat("A tie at ", counted(pad().column(leaders[0]).card(pad().rules).total(), "point"),
                  '!');
  }

  // Cuts its room from `area`: beside the grid, or on an upright screen under it, where the grid
  // can `spare` only so much. If even small type needs more, the words scroll.
  void draw_result(Rect& area, float spare) {
    game_.tell_end(app::yahtzee_outcome(match()));
    const bool beside = area.is_wide();
    const bool roomy = ui().is_roomy();
    const float gap = roomy || beside ? ui().gap() : space::tiny;
    const float button_width = roomy ? 200 : 96;
    const float width = beside ? (roomy ? 280 : 140) : area.width - button_width - space::small;
    const float least_height = roomy ? 96 : 58;
    const float most_height = beside
                                  ? std::min(area.height, 400.0F) - size::main_action - space::small
                                  : std::max(least_height, spare - gap);

    const std::string headline = brief_outcome();
    const std::string& tally = game_.tally();
    Font large = roomy ? (beside ? font::title : font::heading) : font::body.bold();
    const Font small = roomy ? font::body : font::caption;
    const auto height = [&] {
      return paragraph_height(ui(), width, headline, large) +
             paragraph_height(ui(), width, tally, small);
    };
    if (height() > most_height) large = (roomy ? font::body : font::small).bold();

    Rect rect = beside ? area.cut_right(width, gap).centred(width, 400)
                       : area.cut_bottom(std::clamp(height(), least_height, most_height), gap);
    const auto region =
        ui().open({.role = Role::Region, .name = "Result", .rect = rect, .look = "panel"});
    const Rect again = beside ? rect.cut_bottom(size::main_action, space::small)
                              : rect.cut_right(button_width, space::small)
                                    .centred(button_width, size::touch + space::tiny);
    {
      const auto scroll = ui().scroll("ending", "", rect, height());
      Rect words = scroll.content.centred(width, height());
      const Align align = beside ? Align::Centre : Align::Left;
      flow_paragraph(ui(), words, headline, {large, colour::gold, align, Role::Heading, true}, 0);
      paragraph(ui(), words, tally, {small, colour::text_muted, align, Role::Text, true});
    }
    if (button(ui(), again, primary_button("again", "Rematch"))) {
      game_.rematch();
    }
  }

  ValueSheet values_;
  std::optional<CardCell> latest_;  // the cell that was written last
  NameDialog name_dialog_;
  int named_seat_ = 0;
  OpenGame game_{ui(), app(), rules_of<Pad>};
  GameHeading heading_{game_};
};

}  // namespace

std::unique_ptr<Screen> make_pad_screen(Ui& ui, const app::App& app) {
  return std::make_unique<PadScreen>(ui, app);
}

}  // namespace chance::ui
