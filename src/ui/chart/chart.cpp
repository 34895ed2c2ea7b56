#include "ui/chart/chart.hpp"

#include <cmath>

#include "base/text.hpp"
#include "ui/chart/parts.hpp"
#include "ui/chart/plot.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

using namespace charts;

std::vector<KeyEntry> key_of(const Chart& chart) {
  std::vector<KeyEntry> key;
  if (chart.series.size() + chart.markers.size() < 2) return key;
  for (const Series& series : chart.series) {
    key.push_back({series.name, series.style, series.colour});
  }
  for (const Markers& markers : chart.markers) {
    const bool rule = markers.style == Markers::Style::Rule;
    key.push_back(
        {markers.name, rule ? Series::Style::DashedLine : Series::Style::Dots, markers.colour});
  }
  return key;
}

// Empty where the series has no value.
std::string value_text(const Chart& chart, const Series& series, int index) {
  if (index >= std::ssize(series.values) || !std::isfinite(series.values[index])) return {};
  std::string text = axis_text(chart.y, series.values[index]);
  if (series.style != Series::Style::Band) return text;
  return concat(text, " to ", axis_text(chart.y, series.upper[index]));
}

std::string point_name(const Chart& chart, int index) {
  if (index < std::ssize(chart.names)) return chart.names[index];
  return concat(chart.x.title, ' ', axis_text(chart.x, position(chart, index)));
}

std::vector<std::string> readout(const Chart& chart, int index) {
  std::vector<std::string> lines = {point_name(chart, index)};
  for (const Series& series : chart.series) {
    const std::string value = value_text(chart, series, index);
    if (!value.empty()) lines.push_back(concat(series.name, ": ", value));
  }
  return lines;
}

void describe_values(Ui& ui, const Chart& chart) {
  if (point_count(chart) > 0) describe(ui, concat(chart.title, ". ", chart.y.title, ':'));
  std::vector<std::string> columns = {chart.x.title};
  for (const Series& series : chart.series) columns.push_back(series.name);
  describe_table(ui, chart.title, columns, point_count(chart), [&chart](int index) {
    std::vector<std::string> cells = {point_name(chart, index)};
    for (const Series& series : chart.series) cells.push_back(value_text(chart, series, index));
    return cells;
  });
  for (const Markers& markers : chart.markers) {
    std::vector<std::string> places;
    places.reserve(markers.at.size());
    for (const double at : markers.at) places.push_back(axis_text(chart.x, at));
    describe(ui, concat(markers.name, ": ", join(places, ", ")));
  }
}

struct Axes {
  Scale x;
  Scale y;
};

// Leaves `area` as the plot.
Axes draw_axes(Ui& ui, Rect& area, const Chart& chart) {
  const Rect bottom = cut_bottom_axis(area);
  if (!chart.categories) {
    Scale y = y_scale(chart, ticks_down(area.height));
    draw_left_axis(ui, area, y.ticks(), y, false);
    Scale x = x_scale(chart, ticks_across(area.width));
    draw_bottom_axis(ui, bottom, area, x, chart.x.title);
    return {std::move(x), std::move(y)};
  }
  std::vector<Scale::Tick> names;
  names.reserve(point_count(chart));
  for (int index = 0; index < point_count(chart); ++index) {
    names.push_back({position(chart, index), point_name(chart, index)});
  }
  Scale x = x_scale(chart, 2);
  draw_left_axis(ui, area, names, x, true);
  area.cut_right(space::large);  // for the last label
  Scale y = y_scale(chart, ticks_across(area.width));
  draw_bottom_axis(ui, bottom, area, y, chart.y.title);
  return {std::move(x), std::move(y)};
}

}  // namespace

void chart(Ui& ui, Rect rect, const Chart& chart, ChartCursor& cursor) {
  Rect area = rect;
  draw_heading(ui, area, chart.shows_title ? chart.title : "",
               chart.categories ? chart.x.title : chart.y.title, key_of(chart));
  const Axes axes = draw_axes(ui, area, chart);

  const Plot plot(chart, area, axes.x, axes.y);
  plot.draw_grid(ui.canvas());
  for (const Series& series : chart.series) plot.draw(ui.canvas(), series);
  for (const Markers& markers : chart.markers) plot.draw(ui.canvas(), markers);

  const Readings readings = {.id = chart.id,
                             .title = chart.title,
                             .count = point_count(chart),
                             .down_step = chart.categories ? 1 : -1,
                             .nearest = [&plot](Point pointer) { return plot.nearest(pointer); },
                             .lines = [&chart](int index) { return readout(chart, index); }};
  if (follow_cursor(ui, rect, readings, cursor)) {
    plot.draw_cursor(ui.canvas(), cursor.index);
    draw_readout(ui, rect, plot.top(cursor.index), readout(chart, cursor.index), !chart.categories);
  }
  describe_values(ui, chart);
}

}  // namespace chance::ui
