// Why the best move is the best, in a player's words.
//
// A keep is told by what it goes for. What then decides between two moves is the points of this
// turn, the upper bonus, or what the boxes left open are worth.
#pragma once

#include <string>

#include "games/yahtzee/coach/advice.hpp"

namespace chance::yahtzee {

// A sentence or two to follow the naming of the first move of a ranking, for points or for winning:
// "This goes for Large Straight (56% chance). With “Keep 2 3 5” the chance is only 28%."
//
// It sets that move against `played`. If that is the first, or is not given, against the best for
// points, or else the move that tempts. Empty for the only move.
std::string explain(const Strategy& strategy, const Situation& situation,
                    std::span<const RankedMove> ranking, const std::optional<Move>& played = {});

}  // namespace chance::yahtzee
