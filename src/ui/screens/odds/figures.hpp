// An experiment's figure as a chart, in the product's colours.
#pragma once

#include <span>

#include "odds/figure.hpp"
#include "ui/chart/chart.hpp"

namespace chance::ui {

// `own_scores` are the player's in the experiment's game, newest first.
Chart chart_of(const odds::Figure& figure, std::string id, std::span<const int> own_scores);

}  // namespace chance::ui
