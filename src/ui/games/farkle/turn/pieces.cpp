// Drawing the pieces of a turn.
#include "ui/games/farkle/turn/pieces.hpp"

#include <algorithm>
#include <cmath>

#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/sentences.hpp"
#include "base/text.hpp"
#include "games/farkle/turn/roll_kinds.hpp"
#include "ui/games/farkle/score_chart.hpp"
#include "ui/play/board.hpp"
#include "ui/play/dice_row.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/pieces.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

using Stage = ShownTurn::Stage;

struct Figure {
  std::string number;
  std::string caption;
  Colour colour;
};

void draw_figure(Ui& ui, Rect area, const Figure& figure) {
  constexpr Font grand = {72, Weight::Bold};
  ui.add({.name = concat(figure.number, ' ', figure.caption), .rect = area});
  const Font small = ui.is_roomy() ? font::body : font::small;
  const float caption = std::min(wanted_line_height(ui, small), area.height * 0.3F);
  Font font = font::title;
  for (const Font larger : {font::display, grand}) {
    if (larger.size * 1.05F + caption <= area.height &&
        ui.canvas().text_width("8,888", larger) <= area.width - space::large) {
      font = larger;
    }
  }
  area = area.centred(area.width - space::small, font.size * 1.15F + caption);
  draw_label(
      ui, area.cut_bottom(caption), figure.caption,
      {.font = small, .colour = colour::text_muted, .align = Align::Centre, .may_shorten = true});
  draw_label(ui, area, figure.number, {font, figure.colour, Align::Centre});
}

Figure risk_figure(const ShownTurn& turn) {
  if (turn.stage == Stage::InPlay && !turn.scores()) {
    return {"–", tr("farkle risk"), colour::text_muted};
  }
  const int dice = turn.dice_left();
  return {percent(farkle::roll_kinds(turn.rules)->of(dice).farkle_chance()),
          // Translators: under the chance that the next roll scores nothing, such as "28%".
          tr_n("farkle risk, {count} die", "farkle risk, {count} dice", dice), colour::text};
}

// They lie in a hollow, and are smaller than those in play.
void draw_set_aside(Ui& ui, Rect hollow, std::span<const Face> dice) {
  ui.add({.role = Role::Image,
          .name = tr("Set aside: {dice}", format_faces(dice, ", ")),
          .rect = hollow});
  ui.canvas().fill(hollow, colour::chrome, hollow.height / 4);
  for (int index = 0; const Face face : dice) {
    const Rect place = hollow.column(index++, static_cast<int>(dice.size())).fitted(1);
    draw_die(ui.canvas(), place.inset(place.width * 0.16F), {.face = face, .opacity = 0.85F});
  }
}

DiceRow row_in_play(const ShownTurn& turn, const TurnDice& how) {
  DiceRow row(how.pressable ? DiceRow::Use::Keeping : DiceRow::Use::Reading, turn.dice);
  row.cheer = how.cheer;
  Frequencies scoring{};
  for (const farkle::Keep& keep : keeps_of(turn.rules, turn.dice)) {
    for (const Face face : keep.dice) scoring[face - 1U] = 1;
  }
  for (std::size_t place = 0; place < row.dice.size(); ++place) {
    DiceRow::Die& die = row.dice[place];
    die.kept = turn.marked[place];
    die.suggested = place < how.suggested.size() && how.suggested[place];
    die.look.tumble = how.tumble;
    if (!die.kept)
      die.look.variant = turn.throw_number * farkle::all_dice + static_cast<int>(place);
    const bool idle = scoring[die.look.face - 1U] == 0 && turn.stage != Stage::Farkled;
    if (idle && how.tumble >= 1) die.look.opacity = 0.62F;
  }
  return row;
}

}  // namespace

void farkle_players(Ui& ui, Rect area, int columns, const Match& match, const farkle::State& state,
                    const ShownTurn& turn, int to_play) {
  const auto group = row_group(ui, area, tr("Players"));
  const int rows = (state.players() + columns - 1) / columns;
  // In the last round the lanes end at the score to beat.
  const int goal = std::max(state.rules.target(), std::ranges::max(state.banked));
  const auto share = [&](const char* name, int seat, int points) {
    return ui.motion().approach(concat(name, seat), static_cast<float>(points)) /
           static_cast<float>(goal);
  };
  for (int seat = 0; const PlayerTag& tag : player_tags(match)) {
    Rect place = area.cell(seat, columns, rows, ui.is_roomy() ? space::small : space::tiny);
    const Rect lane = place.cut_bottom(ui.is_roomy() ? 6 : 4, 3).inset(space::tiny, 0);
    const int score = state.banked[seat];
    const bool has_turn = seat == to_play && !state.finished();
    player_chip(ui, place, {tag, grouped(score), has_turn});
    const int at_risk = seat == turn.seat && turn.stage == Stage::InPlay ? turn.total() : 0;
    draw_lane(ui.canvas(), lane, colour::gold_mark, share("banked-", seat, score),
              share("reach-", seat, score + at_risk));
    ++seat;
  }
}

void farkle_goal(Ui& ui, Rect row, const farkle::State& state) {
  using farkle::Rule;
  const Font font = ui.is_roomy() ? font::body : font::small;
  if (state.closer && !state.finished()) {
    ui.canvas().fill(row.inset(0, 1), colour::coral_face, row.height / 2);
    label(ui, row.inset(space::small, 0),
          tr("Last round: beat {score}", grouped(state.banked[state.leader])),
          {font.bold(), colour::ink, Align::Centre});
    return;
  }
  const bool to_open = state.rules[Rule::FirstBank] > 0 && std::ranges::count(state.banked, 0) > 0;
  label(ui, row,
        sentences({rule_in_words(state.rules, Rule::Target),
                   to_open ? rule_in_words(state.rules, Rule::FirstBank) : ""},
                  " · "),
        {font, colour::text, Align::Centre});
}

void turn_figures(Ui& ui, Rect area, const ShownTurn& turn, const std::string& whose) {
  const std::string total = grouped(turn.total());
  const auto group = row_group(ui, area);
  if (turn.stage == Stage::Farkled) {
    const std::string lost = turn.total() == 0
                                 ? tr("nothing scores")
                                 : tr_n("{count} point lost", "{count} points lost", turn.total());
    // Translators: the cry when nothing scores. It has room for about 10 large letters.
    return draw_figure(ui, area, {tr("Farkle!"), sentences({whose, lost}, " · "), colour::coral});
  }
  if (turn.stage == Stage::Banked) {
    return draw_figure(ui, area,
                       {concat('+', total), sentences({whose, tr("banked")}, " · "), colour::mint});
  }
  area = area.centred(560, area.height);
  draw_figure(ui, area.column(0, 2),
              {total, turn.total() == 0 ? tr("this turn") : tr("at risk this turn"), colour::gold});
  draw_figure(ui, area.column(1, 2), risk_figure(turn));
}

std::optional<std::size_t> turn_dice(Ui& ui, Rect area, const ShownTurn& turn,
                                     const TurnDice& how) {
  if (turn.stage == Stage::Unrolled) {
    DiceRow row(DiceRow::Use::Reading, std::vector<Face>(farkle::all_dice));
    for (DiceRow::Die& die : row.dice) die.left_lying = true;
    return dice_row(ui, area, row);
  }
  const auto aside = static_cast<int>(turn.set_aside.size());
  const Rect first = row_die_place(area, 0, farkle::all_dice);
  const Rect live = row_die_place(area, aside, farkle::all_dice);
  const Rect last = row_die_place(area, farkle::all_dice - 1, farkle::all_dice);
  if (aside > 0) {
    const float width = live.x - first.x - first.width / 4;
    draw_set_aside(ui, {first.x, first.y, width, first.height}, turn.set_aside);
  }
  Rect in_play = Rect{live.x, area.y, last.right() - live.x, area.height}.inset(-space::tiny, 0);
  if (turn.stage == Stage::Farkled) {
    const Rect ring = Rect{live.x, live.y, last.right() - live.x, live.height}.inset(-5, -7);
    ui.canvas().fill(ring, colour::red.faded(0.35F, 0.12F), live.height / 4);
    ui.canvas().outline(ring, colour::coral, live.height / 4, 2);
    in_play.x += std::sin(how.jolt * 6 * pi) * (1 - how.jolt) * space::small;
  }
  return dice_row(ui, in_play, row_in_play(turn, how));
}

}  // namespace chance::ui
