// The players, the dice, the buttons, the card and the keys of a turn.
#include "ui/games/yahtzee/turn_view.hpp"

#include "base/message.hpp"
#include "base/text.hpp"
#include "ui/games/yahtzee/players.hpp"
#include "ui/games/yahtzee/scorecard/box_keys.hpp"
#include "ui/play/waiting.hpp"
#include "ui/widgets/panels.hpp"

namespace chance::ui {
namespace {

struct TurnView {
  using Kind = TurnAction::Kind;

  TurnAction draw() {
    const Match& match = scene.session.match();
    const auto seat = player_tabs(ui, layout.players, match, match.position(), scene.shown_seat);
    if (seat) action = {.kind = Kind::ShowCard, .seat = *seat};
    draw_turn();
    draw_sheet();
    if (layout.has_aside()) draw_aside();
    read_keys();
    return action;
  }

  void draw_sheet() {
    const Scorecards sheet = scene.sheet();
    const bool corrects = sheet.use == Scorecards::Use::Correcting;
    const auto effect = ui.effect(corrects ? "correct" : "");
    const auto cell = draw_scorecards(ui, layout.sheet, sheet);
    if (!cell) return;
    action = {.kind = corrects ? Kind::Correct : Kind::Choose,
              .seat = sheet.seat,
              .move = yahtzee::Move::score(cell->box)};
  }

  void draw_turn() {
    draw_panel(ui.canvas(), layout.panel);
    const auto region = ui.open({.role = Role::Region,
                                 .id = "turn",
                                 .name = tr_in("noun", "Turn"),
                                 .rect = layout.turn,
                                 .look = "panel"});
    const Match& match = scene.session.match();
    if (scene.awaited && !layout.has_aside()) {
      brief_wait(ui, turn_heading(ui, layout.status, match, layout.large), resources,
                 *scene.awaited);
    } else if (turn_status(ui, layout.status, match, scene.remark(), layout.large)) {
      action = {Kind::Why};
    }
    if (const auto place = dice_row(ui, layout.dice, scene.dice()))
      action = {Kind::PressDie, *place};

    const auto group = row_group(ui, layout.actions);
    return scene.tray.entering() ? draw_entry(layout.actions) : draw_buttons();
  }

  // Keeps a double click from spending two rolls.
  Ui::Effect next_roll() const {
    const int roll = scene.state().rolls_made + 1;
    return ui.effect(scene.session.awaits_person() ? concat("roll-", roll) : "");
  }

  void draw_buttons() {
    const ActionRow row = action_row(layout.actions);
    Button main = scene.main_button();
    main.key = "r";
    if (const auto effect = next_roll(); button(ui, row.main, main)) action = {Kind::Roll};
    if (button(ui, row.hint, scene.hint_button(row.worded))) action = {Kind::Hint};
    game.undo_button(row.undo);
  }

  // Undo takes back the dice of a half-entered roll one by one, and only then a move.
  void draw_entry(Rect area) {
    const Rect undo = area.cut_right(size::touch, space::tiny);
    if (const auto face = keypad(ui, area)) action = {.kind = Kind::Enter, .face = *face};
    const auto last = scene.tray.last_entered();
    if (!last) return game.undo_button(undo);
    if (button(ui, undo, tool_button("undo", tr("Undo"), Icon::Undo))) {
      action = {Kind::PressDie, *last};
    }
  }

  void draw_aside() {
    if (!scene.coach.asked() && !scene.awaited) {
      return latest_turns(ui, aside_panel(ui, layout.aside, tr("Latest turns")).content,
                          scene.session.match(), scene.turns);
    }
    const Ranking ranking = scene.hinted_moves();
    const auto panel =
        aside_panel(ui, layout.aside, tr("Coach"), scene.awaited ? "" : ranking.caption());
    if (scene.awaited) return full_wait(ui, panel.content, resources, *scene.awaited);
    if (const auto move = hint_list(ui, panel.content, ranking)) {
      action = {.kind = Kind::Choose, .move = scene.coach.hint()[*move].move};
    }
  }

  void read_keys() {
    const app::DiceTray& tray = scene.tray;
    for (std::size_t place = 0; tray.can_keep() && place < dice_count; ++place) {
      if (ui.key(concat(place + 1))) action = {Kind::PressDie, place};
    }
    const std::size_t last = tray.last_entered().value_or(dice_count - 1);
    if (tray.can_take_back(last) && ui.key("Backspace")) action = {Kind::PressDie, last};
    if (tray.choosing() && read_arrow_keys(ui, scene.state().situation())) {
      action = {.kind = Kind::ShowCard, .seat = scene.state().seat};
    }
  }

  OpenGame& game;
  const YahtzeeLayout& layout;
  const YahtzeeScene& scene;
  Ui& ui = game.ui();
  Resources& resources = game.app().resources();
  TurnAction action = {};
};

}  // namespace

TurnAction turn_view(OpenGame& game, const YahtzeeLayout& layout, const YahtzeeScene& scene) {
  return TurnView{game, layout, scene}.draw();
}

}  // namespace chance::ui
