// Contests for tests and benchmarks, and the Champion's games against the Expert.
#pragma once

#include "games/yahtzee/winning/win_job.hpp"

namespace chance::test {

// Each card has `boxes` open, or the rival one fewer. The upper bonus is usually still to play for,
// and the lead small enough to matter.
yahtzee::Contest random_contest(yahtzee::RuleSet rules, int boxes, ByteSource& source);

// How a game went for one of its players. A roll's luck is what it did to the chance of winning,
// and averages exactly 0 even where that chance is a poor estimate. So a result less its luck has
// the mean of the result itself, and far less noise.
struct Outcome {
  double result = 0;  // 1, 0, or a half for a tie
  double luck = 0;
};

// The estimate at the start of a turn, and how the game went on from there for the mover.
struct Prediction {
  double chance = 0;
  Outcome outcome;
};

struct Duel {
  Outcome champion;
  std::vector<Prediction> predictions;
  std::vector<yahtzee::Contest> contests;  // one for each turn
};

Duel play_duel(const yahtzee::Strategy& strategy, yahtzee::Estimator& estimator, const Seed& seed,
               int champion_seat);

}  // namespace chance::test
