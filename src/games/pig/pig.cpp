// The rules of Pig.
#include "games/pig/pig.hpp"

#include <utility>

#include "base/message.hpp"
#include "base/text.hpp"
#include "core/move_text.hpp"

namespace chance::pig {
namespace {

using Kind = Move::Kind;

Error bad_face(std::string_view face) {
  return refuse("A die shows 1 to 6, not {text}.", in_quotes(face));
}

Status check(const State& state, const Move& move) {
  if (state.winner()) return refuse("The game is over.");
  if (move.kind == Kind::Die) {
    if (!state.die_due) return refuse("Choose roll or hold first.");
    if (move.face < 1 || move.face > sides) return bad_face(concat(move.face));
    return {};
  }
  if (state.die_due) return refuse("The die must land first.");
  if (move.kind == Kind::Hold && state.rolls.empty())
    return refuse("Roll at least once before you hold.");
  return {};
}

void end_turn(State& state) {
  state.banked[state.seat()] += total_of(state.rolls);
  state.earlier_rolls[state.seat()] = std::exchange(state.rolls, {});
  ++state.turns_ended;
}

}  // namespace

int total_of(const std::vector<Face>& rolls) {
  int total = 0;
  for (const Face face : rolls) {
    if (face == losing_face) return 0;
    total += face;
  }
  return total;
}

Totals State::totals() const {
  return {banked[seat()], banked[duel::other(seat())], total_of(rolls)};
}

std::optional<int> State::winner() const {
  const int last_mover = duel::other(seat());
  return banked[last_mover] >= goal ? std::optional(last_mover) : std::nullopt;
}

Turn Pig::turn(const State& state) {
  if (state.winner()) return Turn::over();
  return state.die_due ? Turn::chance(state.seat()) : Turn::player(state.seat());
}

std::vector<Move> Pig::legal_moves(const State& state) {
  std::vector<Move> moves;
  for (const Kind kind : {Kind::Roll, Kind::Hold}) {
    if (check(state, {kind})) moves.push_back({kind});
  }
  return moves;
}

Status Pig::apply(State& state, const Move& move) {
  if (Status legal = check(state, move); !legal) return legal;
  state.die_due = move.kind == Kind::Roll;
  if (move.kind == Kind::Die) state.rolls.push_back(move.face);
  if (move.kind == Kind::Hold || move.face == losing_face) end_turn(state);
  return {};
}

std::string Pig::chance_label(const State& state) {
  return concat("pig:", state.seat() + 1, ':', state.round(), ':', state.rolls.size() + 1);
}

Move Pig::sample(const State& /*state*/, ByteSource& source) {
  return {Kind::Die, static_cast<Face>(1 + source.below(sides))};
}

Result<Move> Pig::parse(std::string_view text) {
  const auto [verb, argument] = split_move(text);
  if (verb == "roll" && argument.empty()) return Move{Kind::Roll};
  if (verb == "hold" && argument.empty()) return Move{Kind::Hold};
  if (verb != "die") return unknown_move(text, english("roll, hold"));
  const auto face = parse_between(argument, 1, sides);
  if (!face) return bad_face(argument);
  return Move{Kind::Die, static_cast<Face>(*face)};
}

std::string Pig::format(const Move& move) {
  if (move.kind == Kind::Die) return concat("die ", move.face);
  return move.kind == Kind::Roll ? "roll" : "hold";
}

}  // namespace chance::pig
