#include "odds/figure.hpp"

#include <cmath>
#include <limits>

#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/text.hpp"

namespace chance::odds {

std::vector<Point> points_of(const Measure& measure, Message naming, double first, double step) {
  constexpr double unknown = std::numeric_limits<double>::quiet_NaN();
  std::vector<Point> points;
  for (const Row& row : measure.rows) {
    Interval band = {unknown, unknown};
    if (row.out_of > 0) {
      band = row.exact ? chance_band(*row.exact, row.out_of) : estimate_band(row.count, row.out_of);
    }
    points.push_back({naming.empty() ? row.outcome : naming(row.outcome),
                      first + step * static_cast<double>(points.size()), row.observed(),
                      row.exact.value_or(unknown), band});
  }
  return points;
}

Figure tabled(std::string title, std::string outcome, std::string share, const Measure& measure) {
  using enum Trace::Kind;
  Figure figure = {
      .title = std::move(title),
      .x = {std::move(outcome)},
      .y = {std::move(share), Axis::Unit::Percent},
      .points = points_of(measure),
      .traces = {{tr("Estimate"), Bars}, {tr("95% interval"), Whiskers}},
      .categories = true,
      .columns = {tr_in("how many", "Count"), tr("Out of"), tr_in("fraction", "Share")}};
  if (measure.rows.front().exact) {
    figure.traces = {{tr("95% band"), Band}, {tr("Observed"), Bars}, {tr("Exact"), ExactTicks}};
    figure.columns = {tr_in("how many", "Count"), tr("Exact chance"), tr("Expected")};
  }
  for (std::size_t index = 0; const Row& row : measure.rows) {
    std::vector<std::string>& cells = figure.points[index++].cells;
    if (!row.exact) {
      cells = {grouped(row.count), grouped(row.out_of),
               row.out_of > 0 ? percent(row.observed()) : ""};
      continue;
    }
    const std::int64_t ways = std::llround(*row.exact * static_cast<double>(row.cases));
    const double expected = *row.exact * static_cast<double>(row.out_of);
    cells = {grouped(row.count),
             row.cases > 0 ? concat(grouped(ways), '/', grouped(row.cases)) : percent(*row.exact),
             expected < 100 ? decimal(expected, 1) : grouped(std::llround(expected))};
  }
  return figure;
}

Figure histogram(std::string title, const std::string& quantity, Histogram counts, Bins bins) {
  std::vector<Point> points =
      points_of(ranges(quantity, counts, bins), {}, bins.start + bins.width / 2.0, bins.width);
  for (Point& point : points) point.name = concat(quantity, ": ", point.name);
  return {.title = std::move(title),
          .x = {quantity},
          .y = {tr("Share of games"), Axis::Unit::Percent, false, 0, 0.05},
          .points = std::move(points),
          .traces = {{tr("Estimate"), Trace::Kind::Bars}}};
}

}  // namespace chance::odds
