// Solving Pig, after Neller and Presser, "Optimal Play of the Dice Game Pig" (2004).
//
// Scores never fall, so pairs of them are solved from the highest sum down. But a 1 hands the same
// two scores to the rival, so each pair and its mirror depend on each other, and are worked out in
// turn until they settle.
#pragma once

#include "games/pig/strategy.hpp"
#include "jobs/job.hpp"

namespace chance::pig {

class Solver final : public jobs::Job {
 public:
  // Solves every pair of scores with the next sum.
  void step() override;
  bool finished() const override { return sum_ < 0; }
  double progress() const override { return 1 - static_cast<double>(sum_ + 1) / (highest_sum + 1); }
  std::string answer() const override { return finished() ? strategy_.to_bytes() : ""; }
  bool urgent() const override { return true; }

  const Strategy& strategy() const { return strategy_; }

 private:
  static constexpr int highest_sum = 2 * (goal - 1);

  Strategy strategy_;
  int sum_ = highest_sum;
};

inline constexpr std::string_view solve_request =
    "pig solution";  // not for the player  // not for the player
extern const jobs::Kind solve_job;

}  // namespace chance::pig
