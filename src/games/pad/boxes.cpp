// What a box can hold, and what a column of them adds up to.
#include "games/pad/boxes.hpp"

#include <algorithm>
#include <bitset>

#include "base/message.hpp"
#include "base/text.hpp"

namespace chance::pad {
namespace {

using yahtzee::Box;
using yahtzee::Scorecard;
using yahtzee::Variant;

// "0, 4, 8, 12, 16, 20", or "0, 5 to 30".
std::string list_points(const std::vector<int>& values) {
  std::vector<std::string> parts;
  for (std::size_t first = 0, end = 1; first < values.size(); first = end++) {
    while (end < values.size() && values[end] == values[end - 1] + 1) ++end;
    parts.push_back(end - first > 1 ? tr("{least} to {most}", values[first], values[end - 1])
                                    : concat(values[first]));
  }
  return chance::join(parts, ", ");
}

Scorecard scorecard_of(const State& state, int seat) {
  const yahtzee::RuleSet rules = state.boxes()->rules;
  Scorecard card(rules);
  for (const Box box : card.variant().boxes) {
    const std::optional<int> points = state.at({seat, Line::of(box)}).points;
    if (!points) continue;
    const bool opens_extras = box == card.variant().five_alike && *points > 0;
    const int extras = opens_extras ? state.at({seat, Line::extras()}).points.value_or(0) : 0;
    card.fill(box, {*points, card.standing().upper_bonus_for(rules, box, *points), extras});
  }
  return card;
}

}  // namespace

Reckoning reckon_boxes(const State& state) {
  Reckoning found{std::vector(state.columns.size(), 0),
                  std::vector(state.columns.size(), Attendance::Whole)};
  int most_open = 0;
  for (int turn = 0; turn < state.seats(); ++turn) {
    const int seat = state.seat_at(turn);
    const Scorecard card = scorecard_of(state, seat);
    const int open = card.standing().open.size();
    found.totals[seat] = card.total();
    if (!state.column(seat).here) {
      if (open > 0) found.attendance[seat] = Attendance::Left;
    } else if (open > most_open) {
      most_open = open;
      found.next = seat;
    }
  }
  found.round = state.boxes()->variant().rounds() - most_open;
  return found;
}

std::vector<Move> box_moves(const State& state, int seat) {
  const Variant& variant = state.boxes()->variant();
  std::vector<Move> moves;
  for (const yahtzee::BoxRule& rule : variant.card) {
    const Place place{seat, Line::of(rule.box)};
    if (state.at(place).points) continue;
    for (const int points : possible_points(variant, place.line))
      moves.push_back(Move::write(place, points));
  }
  return moves;
}

Status check_box(const State& state, Place place, std::optional<int> points, bool restores) {
  const Variant& variant = state.boxes()->variant();
  const std::optional<Box> box = place.line.box();
  if (place.line.is_round) return variant.parse_box(concat(place.line.index + 1)).error();
  if (box && !variant.boxes.contains(*box)) return variant.parse_box(box_id(*box)).error();
  if (!box && variant.extra_bonus == 0)
    return refuse("These rules have no bonus for an extra {box}.", variant.name);
  if (!points) {
    if (!box || state.at(place).points) return {};
    return refuse("{box} is empty already.", variant.box_name(*box));
  }
  if (std::ranges::count(possible_points(variant, place.line), *points) == 0) {
    return impossible_points(variant, place.line, concat(*points));
  }
  if (box || restores || points == 0 || earns_extras(state, place.seat)) return {};
  return refuse("An extra {box} earns a bonus only if the {box} box holds 50.", variant.name);
}

yahtzee::State as_game(const State& state, std::span<const int> seats) {
  const Reckoning now = reckon_boxes(state);
  yahtzee::State game{
      .rules = state.boxes()->rules, .final_dice_only = true, .cards = {}, .round = now.round + 1};
  for (const int seat : seats) {
    if (seat == now.next) game.seat = static_cast<int>(game.cards.size());
    game.cards.push_back(scorecard_of(state, seat));
  }
  return game;
}

Message line_name(const Variant& variant, Line line) {
  const std::optional<Box> box = line.box();
  return box ? variant.box_name(*box) : variant.extras_name;
}

std::vector<int> possible_points(const Variant& variant, Line line) {
  std::vector<int> values = {0};
  const std::optional<Box> box = line.box();
  if (!box) {
    for (int extras = 1; extras < variant.rounds() && variant.extra_bonus > 0; ++extras) {
      values.push_back(extras * variant.extra_bonus);
    }
    return values;
  }
  const std::bitset<64> seen(variant.rule(*box).possible_scores());
  for (std::size_t points = 1; points < seen.size(); ++points) {
    if (seen[points]) values.push_back(static_cast<int>(points));
  }
  return values;
}

Error impossible_points(const Variant& variant, Line line, std::string_view typed) {
  return refuse("{box} cannot hold {typed}, only {scores}.", line_name(variant, line), typed,
                list_points(possible_points(variant, line)));
}

bool earns_extras(const State& state, int seat) {
  return state.at({seat, Line::of(state.boxes()->variant().five_alike)}).points ==
         yahtzee::yahtzee_points;
}

}  // namespace chance::pad
