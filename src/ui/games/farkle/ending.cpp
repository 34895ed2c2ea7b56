// Laying out the result, and its buttons.
#include "ui/games/farkle/ending.hpp"

#include "app/sharing/sharing.hpp"
#include "base/message.hpp"
#include "ui/games/farkle/turn/remarks.hpp"
#include "ui/play/result.hpp"
#include "ui/play/verdict.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"

namespace chance::ui {
namespace {

void farkle_ways_on(OpenGame& game, Rect area) {
  Ui& ui = game.ui();
  const Rect main = area.cut_top(size::main_action, space::small);
  if (game.with_friends()) {
    end_buttons(game, main);
  } else if (button(ui, main, primary_button("again", tr("Rematch")))) {
    game.rematch();
  }
  const auto group = row_group(ui, area);
  const Rect menu = game.with_friends() ? Rect{} : area.cut_right(size::touch, space::small);
  const Rect undo = game.with_friends() ? Rect{} : area.cut_right(size::touch, space::small);
  if (button(ui, area, {"review", tr_in("noun", "Review")}))
    ui.act(app::go(app::route_to("review", game.match().record().id)));
  if (game.with_friends()) return;
  game.undo_button(undo);
  if (button(ui, menu, tool_button("back-to-menu", tr("Back to menu"), Icon::Games)))
    ui.act(app::go({"games"}));
}

// The result takes the place of that turn's dice.
std::string last_turn_of(const Match& match) {
  if (match.conceded()) return {};
  return how_turn_ended(match, ShownTurn(match.state<farkle::Farkle>()));
}

}  // namespace

void draw_farkle_ending(OpenGame& game, Rect area) {
  const Rect ways_on = cut_ways_on(game.ui(), area);
  const auto region = game.ui().open({.role = Role::Region, .id = "result", .name = tr("Result")});
  Verdict(game, area, last_turn_of(game.match())).draw(area);
  farkle_ways_on(game, ways_on);
  game.throw_confetti(area.centre());
}

}  // namespace chance::ui
