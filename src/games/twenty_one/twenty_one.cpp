// The rules of the game of 21.
#include "games/twenty_one/twenty_one.hpp"

#include "base/message.hpp"
#include "base/text.hpp"
#include "core/move_text.hpp"

namespace chance::twenty_one {
namespace {

using Kind = Move::Kind;

Error bad_step(std::string_view step) {
  return refuse("You can add 1, 2 or 3, not {text}.", in_quotes(step));
}

Status check(const State& state, const Move& move) {
  if (state.winner()) return refuse("The game is over.");
  if (move.kind == Kind::Start) {
    if (!state.said.empty()) return refuse("The game has already started.");
    if (move.number < 1 || move.number > duel::seats) return refuse("Player 1 or 2 must start.");
    return {};
  }
  if (state.said.empty()) return refuse("The starter must be drawn first.");
  if (move.number < 1 || move.number > longest_step) return bad_step(concat(move.number));
  if (const int sum = state.number() + move.number; sum > last_number) {
    return refuse("That would make {sum}, and you may not go past 21.", sum);
  }
  return {};
}

}  // namespace

std::optional<int> State::winner() const {
  if (number() < last_number) return std::nullopt;
  return next_seat();
}

Turn TwentyOne::turn(const State& state) {
  if (state.said.empty()) return Turn::chance();
  return state.winner() ? Turn::over() : Turn::player(state.next_seat());
}

std::vector<Move> TwentyOne::legal_moves(const State& state) {
  std::vector<Move> moves;
  for (int step = 1; step <= longest_step; ++step) {
    if (check(state, Move::add(step))) moves.push_back(Move::add(step));
  }
  return moves;
}

Status TwentyOne::apply(State& state, const Move& move) {
  if (Status legal = check(state, move); !legal) return legal;
  if (move.kind == Kind::Start) state.starter = move.number - 1;
  state.said.push_back(move.kind == Kind::Start ? 1 : state.number() + move.number);
  return {};
}

Move TwentyOne::sample(const State& /*state*/, ByteSource& source) {
  return {Kind::Start, 1 + source.below(duel::seats)};
}

Result<Move> TwentyOne::parse(std::string_view text) {
  const auto [verb, argument] = split_move(text);
  if (verb == "add") {
    if (const auto step = parse_between(argument, 1, longest_step)) return Move::add(*step);
    return bad_step(argument);
  }
  const auto starter = parse_between(argument, 1, duel::seats);
  if (verb == "start" && starter) return Move{Kind::Start, *starter};
  return unknown_move(text, english("add 1, add 2, add 3"));
}

std::string TwentyOne::format(const Move& move) {
  return concat(move.kind == Kind::Start ? "start " : "add ", move.number);
}

}  // namespace chance::twenty_one
