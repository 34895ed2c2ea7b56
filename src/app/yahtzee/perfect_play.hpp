// How perfect play fares, to set beside a player's own games. Each figure comes from one background
// run, which the first call sets going and the cache then spares. Until it has finished there is
// none.
#pragma once

#include <optional>

#include "app/storage/checked_store.hpp"
#include "games/yahtzee/training/box_totals.hpp"
#include "play/resources.hpp"

namespace chance::app {

// An estimate of the share of perfect games that score less, with half of the ties.
std::optional<double> perfect_percentile(Cache& cache, Resources& resources, yahtzee::RuleSet rules,
                                         int score);

Resource perfect_boxes_run(yahtzee::RuleSet rules);
std::optional<yahtzee::BoxTotals> perfect_boxes(Cache& cache, Resources& resources,
                                                yahtzee::RuleSet rules);

}  // namespace chance::app
