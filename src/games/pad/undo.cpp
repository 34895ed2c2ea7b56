// Finding the opposite of a move.
#include "games/pad/undo.hpp"

#include <algorithm>

#include "games/pad/rounds.hpp"

namespace chance::pad {
namespace {

Move opposite(const State& before, const Move& move) {
  using enum Move::Kind;
  if (move.kind == Write) {
    const Place place{move.seat, *move.line};
    return Move::write(place, before.at(place).points);
  }
  if (move.kind == Join) return {Leave, move.seat};
  if (move.kind != Leave) return {move.kind == Finish ? Resume : Finish};
  if (before.rounds() == nullptr) return {Join, move.seat};
  return {Join, move.seat,
          Line::round(std::min(next_round_of(before, move.seat), most_rounds - 1))};
}

}  // namespace

std::optional<Move> undoing_move(const Match& match) {
  State state = Pad::start(match.setup());
  std::vector<Move> opposites;
  for (const std::string& text : match.record().moves) {
    const Move move = *Pad::parse(text);
    if (!opposites.empty() && move == opposites.back()) {
      opposites.pop_back();
    } else {
      opposites.push_back(opposite(state, move));
    }
    expect_ok(Pad::apply(state, move));
  }
  return opposites.empty() ? std::nullopt : std::optional(opposites.back());
}

}  // namespace chance::pad
