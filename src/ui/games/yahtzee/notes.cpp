// Drawing the words around the dice.
#include "ui/games/yahtzee/notes.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "ui/art/die_art.hpp"
#include "ui/games/yahtzee/coach/ranking.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/pieces.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

using yahtzee::Move;
using yahtzee::RankedMove;

constexpr float list_row = 36;

float heading_height(bool large) { return large ? 32 + space::tiny : 21; }

std::string whole_text(const Remark& remark) {
  return remark.reason.empty() ? remark.text : concat(remark.text, ' ', remark.reason);
}

}  // namespace

void draw_scored_turn(Ui& ui, Rect row, const Match& match, const app::ScoredTurn& turn) {
  const float die_side = row.width < 320 ? 17 : 22;
  draw_badge(ui, row.cut_left(26, space::medium), player_tag(match, turn.seat));
  Dice dice = turn.dice;
  std::sort(dice.begin(), dice.end());
  for (const Face face : dice) {
    draw_die(ui.canvas(), row.cut_left(die_side, 3).fitted(1), {.face = face});
  }
  row.cut_left(space::medium);
  const int points = turn.award.total();
  draw_label(ui, row.cut_right(row.width < 160 ? 36 : size::touch),
             points > 0 ? concat('+', points) : "0",
             {font::body.bold(), points > 0 ? colour::text : colour::text_muted, Align::Right});
  const bool bonus = points > turn.award.points;
  const std::string name = concat(box_name(turn.box), bonus ? " and bonus" : "");
  if (ui.canvas().text_width(name, font::body) <= row.width) return draw_label(ui, row, name);
  draw_label(ui, row, box_short_name(turn.box), {.font = font::small, .may_shorten = true});
}

Rect turn_heading(Ui& ui, Rect area, const Match& match, bool large) {
  const yahtzee::State& state = match.state<yahtzee::Yahtzee>();
  Rect top = area.cut_top(heading_height(large));
  if (large) top.cut_bottom(space::tiny);
  const std::string round = app::which_round(match);
  const Font round_font = area.width < 300 ? font::caption : font::small;
  const Rect right = top.cut_right(ui.canvas().text_width(round, round_font), space::small);
  if (large) draw_badge(ui, top.cut_left(top.height, space::medium), player_tag(match, state.seat));
  label(ui, top, app::whose_turn(match),
        {.font = large ? font::title : font::body.bold(),
         .role = Role::Heading,
         .may_shorten = true});
  label(ui, right, round, {round_font, colour::text_muted});
  return area;
}

void remark(Ui& ui, Rect area, const Remark& remark, bool large) {
  const std::string text = whole_text(remark);
  if (text.empty()) return;
  Font chosen = font::caption;
  for (const Font font : {font::small, font::body}) {
    const bool fits = paragraph_height(ui, area.width, text, font) <= area.height;
    if (fits && (large || font.size < font::body.size)) chosen = font;
  }
  draw_paragraph(ui, area, text,
                 {.font = chosen, .colour = remark.colour, .may_shorten = remark.may_shorten});
  ui.add({.name = remark.text, .rect = area});
  if (!remark.reason.empty()) describe(ui, remark.reason);
}

void turn_status(Ui& ui, Rect status, Rect& dice, const Match& match, const Remark& said,
                 bool large) {
  constexpr float least_dice = 44;
  const float needed =
      paragraph_height(ui, status.width, whole_text(said), large ? font::small : font::caption);
  if (said.reason.empty() || needed <= status.height - heading_height(large)) {
    return remark(ui, turn_heading(ui, status, match, large), said, large);
  }
  describe(ui, app::whose_turn(match), Role::Heading);
  describe(ui, app::which_round(match));
  const float more = std::min(needed - status.height, dice.height - least_dice);
  if (more > 0) {
    status.height += more;
    dice.cut_top(more);
  }
  remark(ui, status, said, large);
}

Ui::Scope aside_panel(Ui& ui, Rect area, std::string_view heading, std::string_view note) {
  draw_panel(ui.canvas(), area);
  Ui::Scope scope =
      ui.open({.role = Role::Region, .name = std::string(heading), .rect = area, .look = "panel"});
  scope.content = area.inset(space::huge, space::large);
  Rect top = scope.content.cut_top(space::huge, space::small);
  const Rect right = top.cut_right(ui.canvas().text_width(note, font::small), space::small);
  label(ui, top, heading, {.font = font::body.bold(), .role = Role::Heading});
  label(ui, right, note, {font::small, colour::text_muted});
  return scope;
}

void latest_turns(Ui& ui, Rect area, const Match& match, std::span<const app::ScoredTurn> turns) {
  if (turns.empty()) {
    paragraph(ui, area, "None yet.\nKeys: R rolls, 1 to 5 keep, arrows and Enter score.",
              {font::small, colour::text_muted});
    return;
  }
  const auto list = ui.open({.role = Role::List, .rect = area});
  for (auto turn = turns.rbegin(); turn != turns.rend() && area.height >= list_row; ++turn) {
    const Rect row = area.cut_top(list_row);
    ui.add({.role = Role::ListItem,
            .name =
                concat(turn_sentence(match, *turn), " Dice: ", format_faces(turn->dice, ", "), '.'),
            .rect = row});
    draw_scored_turn(ui, row, match, *turn);
  }
}

std::optional<Move> hint_list(Ui& ui, Rect area, std::span<const RankedMove> moves, int banked) {
  const float height = list_row * static_cast<float>(moves.size());
  auto list = ui.scroll("hint-moves", "Ranked moves", area, height);
  return ranked_moves(ui, list.content.cut_top(height),
                      {.moves = moves, .banked = banked, .choosable = true});
}

std::optional<Move> hint_dialog(Ui& ui, std::span<const RankedMove> moves, int banked, bool& open) {
  const float caption = font::small.line_height();
  const float height = size::touch * static_cast<float>(moves.size());
  Dialog dialog(ui, {"hint-dialog", "Coach", caption + space::small + height}, open);
  const bool to_win = moves.front().win.has_value();
  label(ui, dialog.content().cut_top(caption, space::small),
        to_win ? ranking_caption(moves) : "Every move, by expected final score",
        {font::small, colour::text_muted, to_win ? Align::Right : Align::Left});
  const auto chosen = ranked_moves(ui, dialog.content().cut_top(height),
                                   {.moves = moves, .banked = banked, .choosable = true});
  if (chosen) open = false;
  return chosen;
}

}  // namespace chance::ui
