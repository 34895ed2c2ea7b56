// Summaries of histograms, and the bands around chances.
#include "odds/statistics.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace chance::odds {
namespace {

constexpr double tail = 0.025;
constexpr double normal_quantile = 1.959964;  // leaves that tail on each side

double total_of(Histogram histogram) { return static_cast<double>(trials_in(histogram)); }

// The chances of successive counts of successes, relative to the likeliest, which avoids
// factorials. It starts at the first count whose chance is worth adding.
class BinomialWalk {
 public:
  BinomialWalk(double chance, double trials)
      : odds_(chance / (1 - chance)), trials_(trials), count_(std::floor((trials + 1) * chance)) {
    while (count_ > 0 && weight_ > negligible) {
      --count_;
      weight_ /= ratio();
    }
  }

  double count() const { return count_; }
  double passed() const { return passed_ + weight_; }  // up to this count, and with it

  void advance_past(double weight) {
    while (passed() <= weight && count_ < trials_ && (weight_ > negligible || ratio() > 1)) {
      passed_ += weight_;
      weight_ *= ratio();
      ++count_;
    }
  }

 private:
  static constexpr double negligible = 1e-9;

  double ratio() const { return odds_ * (trials_ - count_) / (count_ + 1); }

  double odds_;
  double trials_;
  double count_;
  double weight_ = 1;
  double passed_ = 0;
};

}  // namespace

std::int64_t trials_in(Histogram histogram) {
  return std::accumulate(histogram.begin(), histogram.end(), std::int64_t{0});
}

Summary summarise(Histogram histogram) {
  const double trials = total_of(histogram);
  Summary summary;
  double seen = 0;
  double sum = 0;
  double squares = 0;
  for (int value = 0; value < std::ssize(histogram); ++value) {
    const auto count = static_cast<double>(histogram[value]);
    if (count == 0) continue;
    if (2 * seen < trials) summary.median = value;
    summary.most = value;
    seen += count;
    sum += count * value;
    squares += count * value * value;
  }
  if (trials > 0) summary.mean = sum / trials;
  if (trials > 1) {
    summary.deviation = std::sqrt(std::max(squares - sum * summary.mean, 0.0) / (trials - 1));
    summary.margin = normal_quantile * summary.deviation / std::sqrt(trials);
  }
  return summary;
}

double percentile(Histogram histogram, int value) {
  const auto before = [histogram](std::int64_t end) {
    return total_of(histogram.first(
        static_cast<std::size_t>(std::clamp<std::int64_t>(end, 0, std::ssize(histogram)))));
  };
  return (before(value) + before(std::int64_t{value} + 1)) / 2 / total_of(histogram);
}

Interval chance_band(double chance, std::int64_t trials) {
  if (chance >= 1) return {1, 1};
  const auto count = static_cast<double>(trials);
  BinomialWalk walk(chance, count);
  BinomialWalk whole = walk;
  whole.advance_past(HUGE_VAL);

  walk.advance_past(tail * whole.passed());
  const double low = walk.count();
  walk.advance_past((1 - tail) * whole.passed());
  return {low / count, walk.count() / count};
}

Interval estimate_band(std::int64_t successes, std::int64_t trials) {
  constexpr double squared = normal_quantile * normal_quantile;
  const auto hits = static_cast<double>(successes);
  const auto count = static_cast<double>(trials);
  const double reach = normal_quantile * std::sqrt(hits * (count - hits) / count + squared / 4);
  const double centre = hits + squared / 2;
  return {successes == 0 ? 0 : (centre - reach) / (count + squared),
          successes == trials ? 1 : (centre + reach) / (count + squared)};
}

double combinations(int from, int chosen) {
  double ways = 1;
  for (int i = 0; i < chosen; ++i) ways = ways * (from - i) / (i + 1);
  return ways;
}

}  // namespace chance::odds
