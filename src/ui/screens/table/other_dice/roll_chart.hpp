// The whole distribution of a roll, with that roll marked.
#pragma once

#include "app/play/table_dice.hpp"
#include "games/dice/distribution.hpp"
#include "ui/chart/chart.hpp"

namespace chance::ui {

// A bar for each total, or for each few where there are many. Tails too low to see are left off.
Chart totals_chart(const dice::Distribution& odds, int total);

// A bar for each named result of five dice.
Chart results_chart(const app::TableDice::Roll& roll);

}  // namespace chance::ui
