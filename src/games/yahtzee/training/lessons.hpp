// Instructive positions, for a player with no mistakes of their own to go back to.
#pragma once

#include <vector>

#include "games/yahtzee/coach/review.hpp"

namespace chance::yahtzee {

// Up to three decisions of the seeded game with this number, each of another kind. In each the
// Beginner bot's move is a mistake that tempts, and one move is clearly the best.
std::vector<Decision> lessons(const Strategy& strategy, int number);

}  // namespace chance::yahtzee
