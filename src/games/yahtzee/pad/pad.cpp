// Writing on the score pad.
#include "games/yahtzee/pad/pad.hpp"

#include <algorithm>
#include <bitset>

#include "base/message.hpp"
#include "base/text.hpp"
#include "core/move_text.hpp"
#include "core/record.hpp"

namespace chance::yahtzee {
namespace {

constexpr std::string_view extras_id = "extra-yahtzees";

// "0, 4, 8, 12, 16, 20", or "0, 5 to 30".
std::string list_points(const std::vector<int>& values) {
  std::vector<std::string> parts;
  for (std::size_t first = 0, end = 1; first < values.size(); first = end++) {
    while (end < values.size() && values[end] == values[end - 1] + 1) ++end;
    parts.push_back(end - first > 1 ? tr("{least} to {most}", values[first], values[end - 1])
                                    : concat(values[first]));
  }
  return join(parts, ", ");
}

Status check_points(const Variant& variant, const PadMove& move) {
  const std::vector<int> values = possible_points(variant, move.box);
  if (!move.points || std::ranges::count(values, *move.points) > 0) return {};
  return impossible_points(variant, move.box, concat(*move.points));
}

Status write_extras(const Variant& variant, PadColumn& column, int points) {
  if (points > 0 && column.boxes[index_of(variant.five_alike)] != yahtzee_points) {
    return refuse("An extra {box} earns a bonus only if the {box} box holds 50.", variant.name);
  }
  column.extra_bonus = points;
  return {};
}

}  // namespace

int PadColumn::filled() const {
  return known_box_count - static_cast<int>(std::ranges::count(boxes, std::optional<int>()));
}

Scorecard PadColumn::card(RuleSet rules) const {
  Scorecard card(rules);
  for (const Box box : card.variant().boxes) {
    const std::optional<int> points = boxes[index_of(box)];
    if (!points) continue;
    const bool opens_extras = box == card.variant().five_alike && *points > 0;
    card.fill(box, {*points, card.standing().upper_bonus_for(rules, box, *points),
                    opens_extras ? extra_bonus : 0});
  }
  return card;
}

bool PadState::is_blank() const {
  return std::ranges::all_of(columns, [](const PadColumn& each) { return each.filled() == 0; });
}

int PadState::next_seat() const {
  const int seats = static_cast<int>(columns.size());
  int next = starter;
  for (int later = 1; later < seats; ++later) {
    const int seat = (starter + later) % seats;
    if (column(seat).filled() < column(next).filled()) next = seat;
  }
  return next;
}

State PadState::as_game() const {
  State game{.rules = rules, .final_dice_only = true, .cards = {}, .seat = next_seat()};
  game.round = column(game.seat).filled() + 1;
  game.cards.reserve(columns.size());
  for (const PadColumn& each : columns) game.cards.push_back(each.card(rules));
  return game;
}

Message line_name(const Variant& variant, std::optional<Box> box) {
  return box ? variant.box_name(*box) : variant.extras_name;
}

std::vector<int> possible_points(const Variant& variant, std::optional<Box> box) {
  std::vector<int> values = {0};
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

Error impossible_points(const Variant& variant, std::optional<Box> box, std::string_view typed) {
  return refuse("{box} cannot hold {typed}, only {scores}.", line_name(variant, box), typed,
                list_points(possible_points(variant, box)));
}

PadState Pad::start(const Setup& setup) {
  const auto chosen = parse_rule_set(setup.option("card"), setup.option("rules"));
  return {.rules = chosen ? *chosen : *parse_rule_set(setup.option("card"), std::nullopt),
          .columns = std::vector<PadColumn>(static_cast<std::size_t>(setup.players))};
}

Turn Pad::turn(const State& state) {
  const int seat = state.next_seat();
  const bool full = state.column(seat).filled() == variant_of(state.rules).rounds();
  return full ? Turn::over() : Turn::player(seat);
}

std::vector<PadMove> Pad::legal_moves(const State& state) {
  const Variant& variant = variant_of(state.rules);
  const int seat = state.next_seat();
  std::vector<PadMove> moves;
  for (const BoxRule& line : variant.card) {
    if (state.column(seat).boxes[index_of(line.box)]) continue;
    for (const int points : possible_points(variant, line.box)) {
      moves.push_back({seat, line.box, points});
    }
  }
  return moves;
}

Status Pad::apply(State& state, const Move& move) {
  const Variant& variant = variant_of(state.rules);
  if (move.seat < 0 || move.seat >= std::ssize(state.columns)) {
    return Error{tr_n("There is no player {number}: this pad has {count} player.",
                      "There is no player {number}: this pad has {count} players.",
                      state.columns.size(), move.seat + 1)};
  }
  if (move.box && !variant.boxes.contains(*move.box)) {
    return variant.parse_box(box_id(*move.box)).error();
  }
  if (!move.box && variant.extra_bonus == 0)
    return refuse("These rules have no bonus for an extra {box}.", variant.name);
  if (Status possible = check_points(variant, move); !possible) return possible;

  PadColumn& column = state.columns[static_cast<std::size_t>(move.seat)];
  if (!move.box) return write_extras(variant, column, move.points.value_or(0));
  std::optional<int>& cell = column.boxes[index_of(*move.box)];
  if (!cell && !move.points) return refuse("{box} is empty already.", variant.box_name(*move.box));
  if (state.is_blank()) state.starter = move.seat;
  cell = move.points;
  if (state.is_blank()) state.starter = 0;
  return {};
}

std::vector<int> Pad::scores(const State& state) { return Yahtzee::scores(state.as_game()); }

Result<PadMove> Pad::parse(std::string_view text) {
  const auto [verb, argument] = split_move(text);
  const std::vector<std::string_view> words = split(argument, " \t");
  const bool writes = verb == "write" && words.size() == 3;
  if (!writes && (verb != "clear" || words.size() != 2)) {
    return unknown_move(text, "write 1 fours 12, write 1 extra-yahtzees 100, clear 1 fours");
  }
  const std::optional<int> player = parse_between(words[0], 1, most_players);
  if (!player) {
    return refuse("A player is a number from 1 to {most}, not {text}.", most_players,
                  in_quotes(words[0]));
  }
  PadMove move{*player - 1, find_box(words[1])};
  if (!move.box && ascii_lower(words[1]) != extras_id) {
    return refuse("{text} is not a box of any card.", in_quotes(words[1]));
  }
  if (!writes) return move;
  move.points = parse_between(words[2], 0, most_score);
  if (!move.points) return refuse("{text} is not a number of points.", in_quotes(words[2]));
  return move;
}

std::string Pad::format(const Move& move) {
  return concat(move.points ? "write " : "clear ", move.seat + 1, ' ',
                move.box ? box_id(*move.box) : extras_id,
                move.points ? concat(' ', *move.points) : "");
}

}  // namespace chance::yahtzee
