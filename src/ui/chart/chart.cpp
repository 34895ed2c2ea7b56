#include "ui/chart/chart.hpp"

#include <cmath>
#include <numeric>

#include "base/message.hpp"
#include "base/text.hpp"
#include "ui/chart/parts.hpp"
#include "ui/chart/plot.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

using namespace charts;

std::vector<KeyItem> key_of(const Chart& chart) {
  std::vector<KeyItem> key;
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
  if (!series.has_upper()) return text;
  return tr("{low} to {high}", text, axis_text(chart.y, series.upper[index]));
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
  for (const Column& column : chart.columns) columns.push_back(column.name);
  describe_table(ui, chart.title, columns, point_count(chart), [&chart](int index) {
    std::vector<std::string> cells = {point_name(chart, index)};
    for (const Series& series : chart.series) cells.push_back(value_text(chart, series, index));
    for (const Column& column : chart.columns) cells.push_back(column.cells[index]);
    return cells;
  });
  for (const Markers& markers : chart.markers) {
    std::vector<std::string> places;
    places.reserve(markers.at.size());
    for (const double at : markers.at) places.push_back(axis_text(chart.x, at));
    describe(ui, concat(markers.name, ": ", join(places, ", ")));
  }
}

float names_width(Ui& ui, const Chart& chart) {
  float width = 0;
  for (const std::string& name : chart.names)
    width = std::max(width, ui.canvas().text_width(name, label_font(ui)));
  return width + space::small;
}

// Of as many columns as leave room in `room` for a plot, and for the title over the names. Larger
// text has more of it.
std::vector<float> column_widths(Ui& ui, float room, const Chart& chart, Font font, float gap) {
  const float title = ui.canvas().text_width(chart.x.title, label_font(ui)) + space::tiny;
  const float least_plot_width =
      std::max(ui.text_scale() > 1 ? 48.0F : 96.0F, title - names_width(ui, chart));
  std::vector<float> widths;
  for (const Column& column : chart.columns) {
    float width = ui.canvas().text_width(column.name, label_font(ui));
    for (const std::string& cell : column.cells) {
      width = std::max(width, ui.canvas().text_width(cell, font.bold()));
    }
    room -= width + gap;
    if (room < least_plot_width) break;
    widths.push_back(width + gap);
  }
  return widths;
}

std::size_t columns_in(Ui& ui, float width, const Chart& chart) {
  return column_widths(ui, width - names_width(ui, chart), chart, label_font(ui), space::small)
      .size();
}

bool keeps_its_columns(Ui& ui, float width, const Chart& chart) {
  const std::size_t columns = columns_in(ui, width, chart);
  const auto usual = ui.usual_text();
  return columns >= columns_in(ui, width, chart);
}

// Cuts from the right of the plot as many columns as leave it room. Their names go above it.
void draw_columns(Ui& ui, Rect& plot, const Chart& chart, const Scale& rows) {
  const bool large = plot.width > 520 && plot.height > 26 * static_cast<float>(point_count(chart));
  const Font font = large ? font::body : label_font(ui);
  const std::vector<float> widths =
      column_widths(ui, plot.width, chart, font, large ? space::huge : space::small);
  const float all = std::accumulate(widths.begin(), widths.end(), 0.0F);
  Rect table = plot.cut_right(all);
  for (std::size_t index = 0; index < widths.size(); ++index) {
    const Rect strip = table.cut_left(widths[index]);
    draw_label(ui, {strip.x, strip.y - text_row / 2, strip.width, 0}, chart.columns[index].name,
               {label_font(ui), colour::text, Align::Right});
    const TextStyle style = index == 0 ? TextStyle{font.bold(), colour::gold, Align::Right}
                                       : TextStyle{font, colour::text, Align::Right};
    for (int row = 0; const std::string& cell : chart.columns[index].cells) {
      const float y = mix(strip.y, strip.bottom(), rows.place(position(chart, row++)));
      draw_label(ui, {strip.x, y, strip.width, 0}, cell, style);
    }
  }
}

std::vector<Scale::Tick> named_ticks(const Chart& chart, int step) {
  std::vector<Scale::Tick> ticks;
  for (int index = (step - 1) / 2; index < point_count(chart); index += step) {
    ticks.push_back({position(chart, index), point_name(chart, index)});
  }
  return ticks;
}

struct Axes {
  Scale x;
  Scale y;
};

// Leaves `area` as the plot.
Axes draw_axes(Ui& ui, Rect& area, const Chart& chart) {
  Rect bottom = cut_bottom_axis(area);
  if (!chart.categories) {
    Scale y = y_scale(chart, ticks_down(area.height));
    draw_left_axis(ui, area, y.ticks(), y, false);
    Scale x = x_scale(chart, ticks_across(area.width));
    draw_bottom_axis(
        ui, bottom, area,
        chart.names_points ? named_ticks(chart, name_step(ui, chart.names, area.width)) : x.ticks(),
        x, chart.x.title);
    return {std::move(x), std::move(y)};
  }

  Scale x = x_scale(chart, 2);
  draw_left_axis(ui, area, named_ticks(chart, 1), x, true);
  draw_columns(ui, area, chart, x);
  const float title = ui.canvas().text_width(chart.y.title, label_font(ui));
  bottom.width = std::min(bottom.width, std::max(area.right() - bottom.x, title));
  area.cut_right(space::medium);  // for the last label
  Scale y = y_scale(chart, ticks_across(area.width));
  draw_bottom_axis(ui, bottom, area, y.ticks(), y, chart.y.title);
  return {std::move(x), std::move(y)};
}

}  // namespace

void chart(Ui& ui, Rect rect, const Chart& chart, ChartCursor& cursor) {
  // Larger text must not cost a category its row, nor the table a column.
  const auto fit = ui.fit_text([&] {
    const bool rows_fit = rect.height >= text_row * static_cast<float>(point_count(chart) + 5);
    return !chart.categories || (rows_fit && keeps_its_columns(ui, rect.width, chart));
  });
  Rect area = rect;
  const std::string_view left_title = chart.categories ? chart.x.title : chart.y.title;
  const bool has_table = !chart.columns.empty();
  draw_heading(ui, area, chart.shows_title ? chart.title : "", has_table ? "" : left_title,
               key_of(chart));
  if (has_table) {  // its headings have a line of their own, right under the key
    area.cut_top(text_row + space::tiny - label_font(ui).size);
    draw_label(ui, {area.x, area.y - text_row / 2, area.width, 0}, left_title, {label_font(ui)});
  }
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
