// Drawing a result.
#include "ui/play/result.hpp"

#include <algorithm>

#include "app/play/game_facts.hpp"
#include "app/sharing/sharing.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "games/menu_text.hpp"
#include "ui/games/registry.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

Font outcome_font(const Ui& ui) { return ui.is_roomy() ? font::heading : font::body.bold(); }

float words_height(Ui& ui, float width, const ResultSheet& text) {
  return paragraph_height(ui, width, text.outcome, outcome_font(ui)) +
         paragraph_height(ui, width, text.detail, font::small);
}

}  // namespace

std::string plain_outcome(const Match& match) {
  const std::vector<int> leaders = match.leaders();
  if (leaders.size() > 1) return std::string(menu_text::draw);
  return menu_text::win(match.display_name(leaders.front()));
}

void end_buttons(OpenGame& game, Rect row) {
  const Match& match = game.match();
  if (game.with_friends()) return game.friends().end_buttons(row, match);
  Ui& ui = game.ui();
  const auto group = row_group(ui, row);
  const bool answers = match.record().challenge.has_value();
  if (button(ui, row.column(0, 2, space::small),
             primary_button("again", answers ? tr("Send result") : tr("Play again")))) {
    if (answers) {
      ui.act(app::send(app::link_to(match, game.app().transfers().files()), app::link_copied));
    } else {
      game.start(app::lineup_of(match.record()));
    }
  }
  if (button(ui, row.column(1, 2, space::small), {"back-to-menu", tr("Back to menu")}))
    ui.act(app::go({"games"}));
}

float result_height(Ui& ui, float width, const ResultSheet& text) {
  const float words = words_height(ui, width - 2 * space::medium, text);
  const float paper = std::max(words + space::medium, size::main_action) + space::medium;
  return size::touch + space::small + paper;
}

void result_sheet(OpenGame& game, Rect rect, const ResultSheet& text) {
  Ui& ui = game.ui();
  game.tell_end(text.outcome);
  const auto region =
      ui.open({.role = Role::Region, .name = tr("Result"), .rect = rect, .look = "panel"});
  // The words take the place of the game's main button, where a finger may still be tapping.
  const Rect buttons = rect.cut_top(size::touch, space::small);
  draw_paper(ui.canvas(), rect);

  Rect room = rect.inset(space::medium);
  const auto fit = ui.fit_text(
      [&] { return words_height(ui, room.width, text) <= room.height + fit_tolerance; });
  room = room.centred(room.width, words_height(ui, room.width, text));
  flow_paragraph(ui, room, text.outcome,
                 {outcome_font(ui), colour::ink, Align::Centre, Role::Heading, true}, 0);
  paragraph(ui, room, text.detail,
            {font::small, colour::ink_muted, Align::Centre, Role::Text, true});
  end_buttons(game, buttons);
}

bool draw_resignation(OpenGame& game, Rect area) {
  const Match& match = game.match();
  if (!app::is_decided_by_resigning(match)) return false;
  constexpr float widest = 480;
  const std::string detail =
      app::describe_resignations(match) + '\n' + (game.with_friends() ? game.tally() : "");
  const ResultSheet text{plain_outcome(match), std::string(trim(detail))};
  const float height = result_height(game.ui(), std::min(area.width, widest), text);
  Rect place = area.centred(widest, height + 160);
  const Rect sheet = place.cut_bottom(height, space::medium);
  draw_game_picture(game.ui().canvas(), place, match.record().game);
  result_sheet(game, sheet, text);
  return true;
}

}  // namespace chance::ui
