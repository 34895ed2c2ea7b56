// How a turn ends after a move, if the rest of it is played for the most points.
#pragma once

#include <vector>

#include "games/yahtzee/coach/advice.hpp"

namespace chance::yahtzee {

struct TurnEnd {
  Frequencies dice = {};
  Box box = Box::Ones;
  Award award;
  double chance = 1;
};

// Every way in which the turn can end; the chances are exact, and add up to 1. `plan` is that of
// the situation's standing.
std::vector<TurnEnd> forecast(const TurnPlan& plan, const Situation& situation, const Move& move);

}  // namespace chance::yahtzee
