// A game of Yahtzee as text, for the terminal.
#pragma once

#include "games/yahtzee/rules/yahtzee.hpp"

namespace chance::cli {

// The scorecards side by side, then the dice. On a player's turn each box that the dice may go in
// shows its score in brackets. `names` has one for each seat, already safe to print.
std::string scorecard_text(const yahtzee::State& state, std::span<const std::string> names);

}  // namespace chance::cli
