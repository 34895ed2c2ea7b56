// A tally as rows of figures, observed beside exact: for the charts, the terminal and CSV alike.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "odds/statistics.hpp"

namespace chance::odds {

struct Row {
  std::string outcome;
  std::int64_t count = 0;
  std::int64_t out_of = 0;
  std::optional<double> exact = {};  // where theory gives it
  std::int64_t cases = 0;  // equally likely ones, if `exact` is to be written as a fraction of them

  // Not a number if it is out of nothing.
  double observed() const { return static_cast<double>(count) / static_cast<double>(out_of); }
};

struct Measure {
  std::string name;
  std::vector<Row> rows;
};

struct Report {
  std::vector<Measure> outcomes;      // how the trials ended, in full: for JSON and CSV
  std::vector<Measure> details = {};  // what else CSV has
  std::vector<Measure> digest;        // as much as fits a terminal
  std::optional<double> mean = {};    // where the outcomes are numbers
  std::optional<double> exact_mean = {};
};

// Ranges of one width; the two at the ends take all that lie beyond them.
struct Bins {
  int start;
  int width;
  int count;
};

// A row for each value that came up, or for each range.
Measure values_seen(std::string name, Histogram counts);
Measure ranges(std::string name, Histogram counts, Bins bins);

enum class MeanOf : std::uint8_t { Points, Battles };

// A sentence with the estimated mean and median, and for points the exact mean.
std::string mean_conclusion(Histogram counts, MeanOf unit, double exact_mean = 0);

// With the columns measure, outcome, count, out_of, observed and exact.
std::string to_csv(const Report& report);

}  // namespace chance::odds
