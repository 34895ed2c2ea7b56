// A class's results for a spreadsheet.
#pragma once

#include <string>

#include "odds/pool.hpp"
#include "odds/report.hpp"

namespace chance::odds {

// A column for each of the whole class's `outcomes`. A row for each pupil, and then their sums.
std::string to_csv(const Pool& pool, const Measure& outcomes);

}  // namespace chance::odds
