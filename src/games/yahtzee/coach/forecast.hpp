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
  double value = 0;  // the award, and the rest of the game
};

struct Forecast {
  Move move;
  std::vector<TurnEnd> ends = {};  // their chances are exact, and add up to 1

  // Means over the ends.
  double points = 0;  // of this turn, bonuses included
  double later = 0;   // of the turns that follow
  double bonus = 0;   // the part of those two that is owed to the upper bonus

  double value() const { return points + later; }
};

// For a legal move.
Forecast forecast(const Strategy& strategy, const Situation& situation, const Move& move);

// The same card with the upper bonus out of play.
constexpr Standing without_bonus(Standing standing) {
  standing.upper = upper_target;
  return standing;
}

}  // namespace chance::yahtzee
