// Bots and hints for the game of 21.
#include "games/twenty_one/strategy.hpp"

#include "base/message.hpp"

namespace chance::twenty_one {

std::optional<int> winning_step(const State& state) {
  for (const Move& move : TwentyOne::legal_moves(state)) {
    if (is_winning_number(state.number() + move.number)) return move.number;
  }
  return std::nullopt;
}

std::size_t deciding_index(const State& state) {
  // Only the player who said 20 can have won, unless the loser jumped to 21 from further back.
  std::size_t index = state.said.size() - 1;
  if (!is_winning_number(state.said[index - 1])) return index;
  --index;
  while (index >= 2 && is_winning_number(state.said[index - 2])) index -= 2;
  return index;
}

std::string hint(const State& state) {
  if (const auto step = winning_step(state)) {
    return tr("Add {step} to say {number}. Whoever keeps to multiples of 4 wins.", *step,
              state.number() + *step);
  }
  if (state.number() + 1 == last_number) return tr("Only 21 is left to say.");
  return tr("No move forces a win. Add 1, and hope for a slip.");
}

Move bot_move(const State& state, std::string_view level, ByteSource& source) {
  // The easy bot sees a win only when it is one step away, and never says 21 by choice.
  const bool end_in_sight = state.number() + longest_step >= last_number - 1;
  if (level == duel::perfect_bot || end_in_sight) {
    if (const auto step = winning_step(state)) return Move::add(*step);
  }
  return Move::add(end_in_sight ? 1 : 1 + source.below(longest_step));
}

}  // namespace chance::twenty_one
