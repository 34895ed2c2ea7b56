// How a Yahtzee or Yatzy score compares with perfect play, from one background run that is then
// cached.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "app/ports/jobs.hpp"
#include "app/storage/checked_store.hpp"
#include "games/yahtzee/rules/scoring.hpp"

namespace chance::app {

class ScorePercentiles {
 public:
  // Enough to be within one percentile, nearly always.
  static constexpr std::int64_t games = 20'000;

  ScorePercentiles(Jobs& jobs, Cache& cache) : jobs_(&jobs), cache_(&cache) {}
  ScorePercentiles(const ScorePercentiles&) = delete;
  ScorePercentiles& operator=(const ScorePercentiles&) = delete;
  ~ScorePercentiles();

  // An estimate of the share of perfect games that score less, with half of the ties. Nothing until
  // the run has finished, which the first call sets going.
  std::optional<double> yahtzee_percentile(yahtzee::RuleSet rules, int score);

 private:
  struct Run {
    bool asked = false;
    jobs::JobId job = 0;
    std::vector<std::int64_t> scores;  // how many games had each; empty until it is known
  };

  void ask(yahtzee::RuleSet rules, Run& run);

  Jobs* jobs_;
  Cache* cache_;
  std::array<Run, yahtzee::variant_count> runs_;
};

}  // namespace chance::app
