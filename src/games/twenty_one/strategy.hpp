// How to win at 21: say 4, 8, 12, 16 and 20. Whatever the other player adds, it can be made up
// to 4.
#pragma once

#include <optional>
#include <string>

#include "games/twenty_one/twenty_one.hpp"

namespace chance::twenty_one {

// Whether the player who says this number can force a win.
constexpr bool is_winning_number(int number) {
  return number % (longest_step + 1) == (last_number - 1) % (longest_step + 1);
}

// The step that forces a win for the player whose turn it is, if there is one.
std::optional<int> winning_step(const State& state);

// The index in `said` from which the winner of a finished game said only winning numbers.
std::size_t deciding_index(const State& state);

// Advice for the player whose turn it is, as a sentence.
std::string hint(const State& state);

// The move of a bot of one of duel::bots, on a Player turn.
Move bot_move(const State& state, std::string_view level, ByteSource& source);

}  // namespace chance::twenty_one
