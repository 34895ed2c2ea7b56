// Solves a variant for one player exactly, from the full scorecard back to the empty one.
#pragma once

#include "games/lanes.hpp"
#include "games/yahtzee/solver/strategy.hpp"

namespace chance::yahtzee {

// A solve in steps, so that its host can report progress and do other work in between.
class Solver {
 public:
  explicit Solver(RuleSet rules, SolverPath path = solver_paths().back());

  RuleSet rules() const { return strategy_.rules(); }
  bool finished() const { return steps_done_ == step_count_; }
  double progress() const { return steps_done_ / static_cast<double>(step_count_); }

  // Solves one set of open lower boxes: a 128th of Yahtzee's work.
  void step();

  // Once finished.
  const Strategy& strategy() const { return strategy_; }

 private:
  Strategy strategy_;
  SolverPath path_;
  // The upper totals that need solving, by the open upper boxes.
  std::array<std::vector<int>, upper_boxes.bits() + 1> totals_;
  BoxSet next_lower_;
  int steps_done_ = 0;
  int step_count_;
};

}  // namespace chance::yahtzee
