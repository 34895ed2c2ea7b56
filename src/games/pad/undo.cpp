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

bool can_play(State state, const Move& move) { return static_cast<bool>(Pad::apply(state, move)); }

}  // namespace

std::optional<Move> undoing_move(const Match& match) {
  State state = Pad::start(match.setup());
  std::vector<Move> opposites;
  for (const std::string& text : match.record().moves) {
    const Move move = *Pad::parse(text);
    Move plain = move;
    plain.restores = false;
    if (!opposites.empty() && plain == opposites.back()) {
      opposites.pop_back();
    } else {
      opposites.push_back(opposite(state, move));
    }
    expect_ok(Pad::apply(state, move));
    // Such as finishing a game in which a cell has been cleared. It must not block what is under
    // it.
    while (!opposites.empty() && opposites.back().kind != Move::Kind::Write &&
           !can_play(state, opposites.back()))
      opposites.pop_back();
  }
  if (opposites.empty()) return std::nullopt;
  Move move = opposites.back();
  move.restores = move.points && !can_play(state, move);
  return move;
}

}  // namespace chance::pad
