// The exact odds of any expression. Every chance above 1e-300 is right to at least nine digits.
#pragma once

#include "games/dice/distribution.hpp"
#include "games/dice/expression.hpp"

namespace chance::dice {

// Of the total, given the dice that are held. The slowest expressions take longer than a frame may,
// so a screen asks odds_job.hpp.
Distribution exact_odds(const Expression& expression, const Held& held = {});

}  // namespace chance::dice
