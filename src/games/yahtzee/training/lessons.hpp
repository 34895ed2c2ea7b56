// Instructive positions, for a player with no mistakes of their own to go back to.
#pragma once

#include <vector>

#include "games/yahtzee/training/rules_of_thumb.hpp"

namespace chance::yahtzee {

// Up to three decisions of the seeded game with this number, each of another kind. In each the
// Beginner bot's move is a mistake that tempts, and one move is clearly the best.
std::vector<Decision> lessons(const Strategy& strategy, int number);

// The decisions of such a game, no two in a round, in which the best move follows a rule, and the
// best of those that break it is a mistake of the rule's kind.
std::vector<Decision> drills(const Strategy& strategy, const RuleOfThumb& rule, int number);

}  // namespace chance::yahtzee
