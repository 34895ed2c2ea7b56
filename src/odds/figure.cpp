#include "odds/figure.hpp"

#include <limits>

#include "base/text.hpp"

namespace chance::odds {

std::vector<Point> points_of(const Measure& measure, std::string_view prefix, double first,
                             double step) {
  constexpr double unknown = std::numeric_limits<double>::quiet_NaN();
  std::vector<Point> points;
  for (const Row& row : measure.rows) {
    Interval band = {unknown, unknown};
    if (row.out_of > 0) {
      band = row.exact ? chance_band(*row.exact, row.out_of) : estimate_band(row.count, row.out_of);
    }
    points.push_back({concat(prefix, row.outcome),
                      first + step * static_cast<double>(points.size()), row.observed(),
                      row.exact.value_or(unknown), band});
  }
  return points;
}

Figure histogram(std::string title, const std::string& quantity, Histogram counts, Bins bins) {
  return {.title = std::move(title),
          .x = {quantity},
          .y = {"Share of games", Axis::Unit::Percent, false, 0, 0.05},
          .points = points_of(ranges(quantity, counts, bins), quantity + ": ",
                              bins.start + bins.width / 2.0, bins.width),
          .traces = {{"Estimate", Trace::Kind::Bars}}};
}

}  // namespace chance::odds
