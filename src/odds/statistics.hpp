// The little statistics that the experiments need.
#pragma once

#include <cstdint>
#include <span>

namespace chance::odds {

// How often each whole number from 0 came up.
using Histogram = std::span<const std::int64_t>;

std::int64_t trials_in(Histogram histogram);

struct Summary {
  double mean = 0;
  double deviation = 0;
  double margin = 0;  // the true mean is within this of `mean` in about 95% of long runs
  int median = 0;
  int most = 0;
};

// All zeros if there are no trials.
Summary summarise(Histogram histogram);

// The share of trials below a value, with half of those that equal it.
double percentile(Histogram histogram, int value);

struct Interval {
  double low = 0;
  double high = 0;
};

// The band that chance allows: the share of trials that succeed falls below it, or above it, each
// in at most 2.5% of runs. From the binomial law itself, so it holds for one trial too.
Interval chance_band(double chance, std::int64_t trials);

// Wilson's 95% interval for a chance that has been estimated from trials.
Interval estimate_band(std::int64_t successes, std::int64_t trials);

// The ways to choose some of several things.
double combinations(int from, int chosen);

}  // namespace chance::odds
