// Drawing a result.
#include "ui/play/result.hpp"

#include <algorithm>

#include "app/play/game_facts.hpp"
#include "app/play/outcome.hpp"
#include "app/sharing/sharing.hpp"
#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/sentences.hpp"
#include "base/text.hpp"
#include "games/menu_text.hpp"
#include "ui/art/confetti.hpp"
#include "ui/games/registry.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

float trophy_side(const OpenGame& game) {
  if (!app::is_cause_for_cheer(game.match())) return 0;
  return game.ui().shape() == Shape::Short ? size::touch : 64;
}

// A win is told in larger type, unless a long name makes that too tall.
Font outcome_font(const OpenGame& game, float width, const ResultSheet& text) {
  Ui& ui = game.ui();
  const Font usual = ui.is_roomy() ? font::heading : font::body.bold();
  if (trophy_side(game) == 0 || ui.shape() == Shape::Short) return usual;
  const Font larger = ui.is_roomy() ? font::title : font::heading;
  return wrap(ui, width, text.outcome, ui.enlarged(larger)).size() <= 2 ? larger : usual;
}

float words_height(const OpenGame& game, float width, const ResultSheet& text) {
  Ui& ui = game.ui();
  return paragraph_height(ui, width, text.outcome, outcome_font(game, width, text)) +
         paragraph_height(ui, width, game.feats(), font::small.bold()) +
         paragraph_height(ui, width, text.detail, font::small);
}

void draw_words(OpenGame& game, Rect room, const ResultSheet& text, Font outcome, Font rest) {
  Ui& ui = game.ui();
  flow_paragraph(ui, room, text.outcome, {outcome, colour::ink, Align::Centre, Role::Heading, true},
                 0);
  flow_paragraph(ui, room, game.feats(),
                 {rest.bold(), colour::ink_green, Align::Centre, Role::Text, true}, 0);
  paragraph(ui, room, text.detail, {rest, colour::ink_muted, Align::Centre, Role::Text, true});
}

void draw_across(OpenGame& game, Rect room, const ResultSheet& text) {
  Ui& ui = game.ui();
  if (const float side = trophy_side(game); side > 0) {
    draw_trophy(ui.canvas(),
                Rect::around(room.cut_left(side).centre() - Point{space::tiny, 0}, side, side));
  }
  const auto needed = [&] { return words_height(game, room.width, text); };
  const auto fit = ui.fit_text([&] { return needed() <= room.height + fit_tolerance; });
  draw_words(game, room.centred(room.width, needed()), text, outcome_font(game, room.width, text),
             font::small);
}

// In a sheet that is as tall as a column, the cup goes over the words, and they are larger.
// Returns false, having drawn nothing, where there is no room for that.
bool draw_upright(OpenGame& game, Rect room, const ResultSheet& text) {
  Ui& ui = game.ui();
  const float cup = trophy_side(game) > 0 ? 64 : 0;
  const float needed = cup + paragraph_height(ui, room.width, text.outcome, font::heading) +
                       paragraph_height(ui, room.width, game.feats(), font::body.bold()) +
                       paragraph_height(ui, room.width, text.detail, font::body);
  if (ui.shape() != Shape::Short || needed > room.height) return false;
  room = room.centred(room.width, needed);
  if (cup > 0) draw_trophy(ui.canvas(), room.cut_top(cup).fitted(1));
  draw_words(game, room, text, font::heading, font::body);
  return true;
}

// Empty where a game is only won or lost.
std::string scores_so_far(const Match& match) {
  if (!app::has_totals(match.record().game)) return {};
  std::vector<std::string> scores;
  for (int seat = 0; const int score : match.position().scores())
    scores.push_back(tr("{name}: {figure}", match.display_name(seat++), grouped(score)));
  return join(scores, " · ");
}

}  // namespace

std::string plain_outcome(const Match& match) {
  const std::vector<int> leaders = match.leaders();
  if (leaders.size() > 1) return std::string(menu_text::draw);
  const std::string& winner = match.display_name(leaders.front());
  return app::is_loss(match) ? tr("{name} wins", winner) : menu_text::win(winner);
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

float result_height(OpenGame& game, float width, const ResultSheet& text) {
  const float trophy = trophy_side(game);
  const float words = words_height(game, width - 2 * space::medium - trophy, text);
  const float paper = std::max({words + space::medium, size::main_action, trophy}) + space::medium;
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

  const Rect room = rect.inset(space::medium);
  if (trophy_side(game) > 0) ui.canvas().outline(rect, colour::gold_mark, size::panel_radius, 3);
  if (!draw_upright(game, room, text)) draw_across(game, room, text);
  end_buttons(game, buttons);
  game.throw_confetti(ui.viewport().centre());
}

bool draw_resignation(OpenGame& game, Rect area) {
  const Match& match = game.match();
  if (!app::is_decided_by_resigning(match)) return false;
  constexpr float widest = 480;
  const ResultSheet text{plain_outcome(match),
                         sentences({app::describe_resignations(match), scores_so_far(match),
                                    game.with_friends() ? game.tally() : ""},
                                   "\n")};
  const float height = result_height(game, std::min(area.width, widest), text);
  Rect place = area.centred(widest, height + 160);
  const Rect sheet = place.cut_bottom(height, space::medium);
  draw_game_picture(game.ui().canvas(), place, match.record().game);
  result_sheet(game, sheet, text);
  return true;
}

}  // namespace chance::ui
