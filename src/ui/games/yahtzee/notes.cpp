// Drawing the words around the dice.
#include "ui/games/yahtzee/notes.hpp"

#include <algorithm>

#include "app/play/outcome.hpp"
#include "base/message.hpp"
#include "base/sentences.hpp"
#include "base/text.hpp"
#include "ui/art/die_art.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/pieces.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

constexpr float list_row = 36;

float heading_height(bool large) { return large ? 32 + space::tiny : 24; }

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
  const yahtzee::Variant& variant = match.state<yahtzee::Yahtzee>().variant();
  const Message box = variant.box_name(turn.box);
  const std::string name = bonus ? tr("{box} and bonus", box) : box.text();
  if (ui.canvas().text_width(name, font::body) <= row.width) return draw_label(ui, row, name);
  draw_label(ui, row, variant.box_short_name(turn.box), {.font = font::small, .may_shorten = true});
}

Rect turn_heading(Ui& ui, Rect area, const Match& match, bool large) {
  const yahtzee::State& state = match.state<yahtzee::Yahtzee>();
  Rect top = area.cut_top(heading_height(large));
  if (large) top.cut_bottom(space::tiny);
  const std::string round = app::which_round(match);
  const Font round_font = area.width < 300 ? font::caption : font::small;
  const Rect right = top.cut_right(ui.canvas().text_width(round, round_font), space::small);
  if (large) draw_badge(ui, top.cut_left(top.height, space::medium), player_tag(match, state.seat));
  label(ui, top, app::whose_turn(match, state.seat),
        {.font = large ? font::title : font::body.bold(),
         .role = Role::Heading,
         .may_shorten = true});
  label(ui, right, round, {round_font, colour::text_muted});
  return area;
}

void remark(Ui& ui, Rect area, const Remark& remark, bool large) {
  paragraph(ui, area, remark.text,
            {.font = large ? font::body : font::small,
             .colour = remark.colour,
             .may_shorten = remark.may_shorten});
}

bool turn_status(Ui& ui, Rect status, const Match& match, const Remark& said, bool large) {
  if (!large && status.width >= 340 && status.height >= 120) {
    large = true;
    status.cut_top(space::tiny);
  }
  const auto rows = static_cast<float>(wrap(ui, status.width, said.text, font::caption).size());
  const float least_height = rows * font::caption.size * tightest_leading;
  const bool has_room = said.may_shorten || least_height <= status.height - heading_height(large);
  if (!said.advice && has_room) {
    remark(ui, turn_heading(ui, status, match, large), said, large);
    return false;
  }
  describe(ui, app::whose_turn(match, match.turn().seat), Role::Heading);
  describe(ui, app::which_round(match));
  if (said.advice) return fitted_advice(ui, status, *said.advice);
  remark(ui, status, said, large);
  return false;
}

void latest_turns(Ui& ui, Rect area, const Match& match, std::span<const app::ScoredTurn> turns) {
  if (turns.empty()) {
    paragraph(ui, area,
              sentences({tr_in("turns", "None yet."),
                         tr("Keys: R rolls, 1 to 5 keep, arrows and Enter score.")},
                        "\n"),
              {font::small, colour::text_muted});
    return;
  }
  const auto list = ui.open({.role = Role::List, .rect = area});
  for (auto turn = turns.rbegin(); turn != turns.rend() && area.height >= list_row; ++turn) {
    const Rect row = area.cut_top(list_row);
    ui.add({.role = Role::ListItem,
            .name = sentences(
                {turn_sentence(match, *turn), tr("Dice: {dice}.", format_faces(turn->dice, ", "))}),
            .rect = row});
    draw_scored_turn(ui, row, match, *turn);
  }
}

}  // namespace chance::ui
