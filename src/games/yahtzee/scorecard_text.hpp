// A game of Yahtzee as text, for the terminal.
#pragma once

#include "games/yahtzee/coach/advice.hpp"

namespace chance::yahtzee {

// The scorecards side by side, then the dice. On a player's turn each box that the dice may go in
// shows its score in brackets. `names` has one for each seat, already safe to print.
std::string scorecard_text(const State& state, std::span<const std::string> names);

inline constexpr std::size_t move_width = 23;  // of the longest move, in a column

// A line for each move: the final score to expect, given `banked` points so far, what it loses, and
// in a game to win its chance.
std::string ranking_text(std::span<const RankedMove> ranking, int banked = 0);

}  // namespace chance::yahtzee
