// A tally as rows of figures, observed beside exact: for the charts, the terminal and CSV alike.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "odds/tally.hpp"

namespace chance::odds {

struct Row {
  std::string outcome;
  std::int64_t count = 0;
  std::int64_t out_of = 0;
  std::optional<double> exact = {};  // where theory gives it

  // Not a number if it is out of nothing.
  double observed() const { return static_cast<double>(count) / static_cast<double>(out_of); }
};

struct Measure {
  std::string name;
  std::vector<Row> rows;
};

Measure roll_results(const Tally& tally);
Measure landings(const Tally& tally, Shuffle kind);
// From the first flip to the latest that was needed, or to `at_least`.
Measure first_ones(const Tally& tally, int at_least = 1);
// For each stage: the total paid so far, out of the games so far.
Measure running_mean(const Tally& tally);
Measure aces_dealt(const Tally& tally);
Measure wins_by_aces(const Tally& tally);
// The outcomes in `bins` ranges of one width; the two at the ends take all that lie beyond them.
Measure ranges(std::string name, const Tally& tally, int start, int width, int bins);

// Everything that an experiment measures, with no ranges. The outcomes come first.
std::vector<Measure> measures(const Plan& plan, const Tally& tally);

// One sentence, such as the estimated mean; empty before the first trial.
std::string conclusion(const Plan& plan, const Tally& tally);

// With the columns measure, outcome, count, out_of, observed and exact.
std::string to_csv(const Plan& plan, const Tally& tally);

}  // namespace chance::odds
