// The chance of winning before the endgame. Each card is taken alone: the rival's curve is read as
// the spread of scores to beat, and the mover's is averaged over it.
#pragma once

#include "games/yahtzee/solver/strategy.hpp"
#include "games/yahtzee/winning/contest.hpp"
#include "games/yahtzee/winning/curves.hpp"

namespace chance::yahtzee {

class Estimator {
 public:
  // The strategy must outlive it.
  explicit Estimator(const Strategy& strategy);

  // The mover's chance after each of endings_of() its standing.
  std::vector<float> chances(const Contest& contest);

 private:
  Curve rough_curve(const Standing& standing);

  const Strategy* strategy_;
  Curves fine_;   // late in a game, for every upper total
  Curves rough_;  // before that, only with the upper bonus out of play
};

}  // namespace chance::yahtzee
