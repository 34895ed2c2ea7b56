#include "ui/screens/odds/figures.hpp"

#include <algorithm>

#include "base/message.hpp"

namespace chance::ui {
namespace {

// Gold is what was observed, and what is exact has the colour of text.
Series series_of(const odds::Trace& trace, std::span<const odds::Point> points) {
  using Kind = odds::Trace::Kind;
  using Style = Series::Style;
  const auto styled = [&](Style style, Colour colour) {
    Series series{trace.name, style, colour};
    const bool exact = trace.kind == Kind::ExactTicks || trace.kind == Kind::ExactLine;
    for (const odds::Point& point : points) {
      const double value = exact ? point.exact : point.observed;
      series.values.push_back(series.has_upper() ? point.band.low : value);
      if (series.has_upper()) series.upper.push_back(point.band.high);
    }
    return series;
  };
  switch (trace.kind) {
    case Kind::Bars: return styled(Style::Bars, colour::gold_mark);
    case Kind::Dots: return styled(Style::Dots, colour::gold_mark);
    case Kind::Line: return styled(Style::Line, colour::gold_mark);
    case Kind::ExactTicks: return styled(Style::Ticks, colour::text);
    case Kind::ExactLine: return styled(Style::Line, colour::text);
    case Kind::Band: return styled(Style::Band, colour::mint_mark.faded(0.4F));
    case Kind::Range: return styled(Style::Range, colour::focus);
    case Kind::Whiskers: break;
  }
  return styled(Style::Band, colour::text.faded(0.4F));
}

}  // namespace

Chart chart_of(const odds::Figure& figure, std::string id, std::span<const int> own_scores) {
  constexpr std::size_t most_marked = 50;
  Chart chart{.id = std::move(id),
              .title = figure.title,
              .x = figure.x,
              .y = figure.y,
              .categories = figure.categories,
              .names_points = figure.names_points};
  for (const odds::Point& point : figure.points) {
    chart.positions.push_back(point.position);
    chart.names.push_back(point.name);
  }
  for (const odds::Trace& trace : figure.traces) {
    chart.series.push_back(series_of(trace, figure.points));
  }
  for (const std::string& name : figure.columns) {
    Column column{name};
    for (const odds::Point& point : figure.points) {
      column.cells.push_back(point.cells[chart.columns.size()]);
    }
    chart.columns.push_back(std::move(column));
  }
  if (figure.mark)
    chart.markers.push_back({.name = figure.mark->first, .at = {figure.mark->second}});
  if (figure.marks_own_scores && !own_scores.empty()) {
    const auto marked = own_scores.first(std::min(own_scores.size(), most_marked));
    chart.markers.push_back(
        {marked.size() < own_scores.size() ? tr("Your latest games") : tr("Your games"),
         Markers::Style::Dot,
         colour::focus,
         {marked.begin(), marked.end()}});
  }
  return chart;
}

}  // namespace chance::ui
