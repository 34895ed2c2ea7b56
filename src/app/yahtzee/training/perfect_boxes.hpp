// Perfect play's box averages, from one background run that is then cached.
#pragma once

#include <array>
#include <optional>

#include "app/storage/checked_store.hpp"
#include "games/yahtzee/training/box_totals.hpp"
#include "play/resources.hpp"

namespace chance::app {

class PerfectBoxes {
 public:
  PerfectBoxes(Resources& resources, Cache& cache) : resources_(resources), cache_(cache) {}

  static Resource run(yahtzee::RuleSet rules);

  // Null until the run has finished, which the first call sets going.
  const yahtzee::BoxTotals* get(yahtzee::RuleSet rules);

 private:
  Resources& resources_;
  Cache& cache_;
  std::array<std::optional<yahtzee::BoxTotals>, yahtzee::variant_count> totals_;
};

}  // namespace chance::app
