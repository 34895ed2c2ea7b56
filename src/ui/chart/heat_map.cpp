// The chart's grid form.
#include <algorithm>
#include <cmath>

#include "base/message.hpp"
#include "base/text.hpp"
#include "ui/chart/chart.hpp"
#include "ui/chart/parts.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

using namespace charts;

// Dark for too few and light for too many, so the map can be read without its hues.
constexpr Colour too_few = Colour::hex(0x0a1440);
constexpr Colour as_expected = Colour::hex(0x2f8a74);
constexpr Colour too_many = Colour::hex(0xffe58f);

struct Grid {
  Rect area;
  int columns;
  int rows;

  Rect cell(int index) const { return area.cell(index, columns, rows); }

  int nearest(Point point) const {
    const auto part = [](float share, int parts) {
      return std::clamp(static_cast<int>(share * static_cast<float>(parts)), 0, parts - 1);
    };
    return part((point.y - area.y) / area.height, rows) * columns +
           part((point.x - area.x) / area.width, columns);
  }
};

Colour heat(const HeatMap& map, double value) {
  if (std::isnan(value)) return colour::control;
  const auto excess = static_cast<float>((value - map.expected) / map.spread);
  return mix(as_expected, excess < 0 ? too_few : too_many, std::min(std::abs(excess), 1.0F));
}

// Every cell would be thousands of rows, so the table has each row's extremes.
void describe_extremes(Ui& ui, const HeatMap& map, const Grid& grid) {
  describe(ui, concat(map.title, ". ", map.value.title, ':'));
  const std::array<std::string, 3> columns = {map.y.title, tr("Least"), tr("Most")};
  describe_table(ui, map.title, columns, grid.rows, [&](int row) {
    const auto values =
        std::span(map.values).subspan(std::size_t{1} * row * grid.columns, grid.columns);
    const auto text = [&](auto found) {
      return tr("{share} at {place}", axis_text(map.value, *found), found - values.begin() + 1);
    };
    const auto [least, most] = std::minmax_element(values.begin(), values.end());
    return std::vector<std::string>{map.row_names[row], text(least), text(most)};
  });
}

Grid grid_of(const HeatMap& map, Rect area) {
  const auto rows = static_cast<int>(map.row_names.size());
  return {area, static_cast<int>(map.values.size()) / rows, rows};
}

std::array<KeyItem, 3> heat_key(const HeatMap& map) {
  const auto entry = [&map](const char* sign, double value) {
    return KeyItem{sign + axis_text(map.value, value), Series::Style::Bars, heat(map, value)};
  };
  return {entry("≤", map.expected - map.spread), entry("", map.expected),
          entry("≥", map.expected + map.spread)};
}

void draw_cells(Ui& ui, const HeatMap& map, const Grid& grid) {
  for (int index = 0; index < std::ssize(map.values); ++index) {
    ui.canvas().fill(grid.cell(index), heat(map, map.values[index]));
  }
}

// `rect` takes the pointer, and the value under it is written within `bounds`.
void read_cells(Ui& ui, const HeatMap& map, const Grid& grid, Rect rect, Rect bounds,
                ChartCursor& cursor) {
  const auto readout = [&](int index) {
    return std::vector<std::string>{
        map.row_names[index / grid.columns], concat(map.x.title, ": ", index % grid.columns + 1),
        concat(map.value.title, ": ", axis_text(map.value, map.values[index]))};
  };
  const bool has_values = !std::isnan(map.values.front());
  const Readings readings = {.id = map.id,
                             .title = map.title,
                             .count = has_values ? grid.rows * grid.columns : 0,
                             .down_step = grid.columns,
                             .nearest = [&grid](Point pointer) { return grid.nearest(pointer); },
                             .lines = readout};
  if (follow_cursor(ui, rect, readings, cursor)) {
    const Rect cell = grid.cell(cursor.index);
    ui.canvas().outline(cell.inset(-3), colour::chrome, 0, 3);
    ui.canvas().outline(cell.inset(-2), colour::text, 0, 1);
    draw_readout(ui, bounds, cell.centre(), readout(cursor.index), true);
  }
  if (has_values) describe_extremes(ui, map, grid);
}

}  // namespace

void heat_map(Ui& ui, Rect rect, const HeatMap& map, ChartCursor& cursor) {
  Grid grid = grid_of(map, rect);
  draw_heading(ui, grid.area, map.title, map.y.title, heat_key(map));

  // The cells are square, so that a diagonal looks like one.
  const float labels = ui.canvas().text_width("50", label_font(ui)) + space::small;
  Rect bottom = cut_bottom_axis(grid.area);
  const float side = std::min(grid.area.width - labels, grid.area.height);
  bottom.y -= grid.area.height - side;
  grid.area = {grid.area.x, grid.area.y, labels + side, side};
  bottom.width = grid.area.width;
  const Scale y(map.y, 0.5, grid.rows + 0.5, ticks_down(grid.area.height), false);
  draw_left_axis(ui, grid.area, y.ticks(), y, true);
  const Scale x(map.x, 0.5, grid.columns + 0.5, ticks_across(grid.area.width), false);
  draw_bottom_axis(ui, bottom, grid.area, x.ticks(), x, map.x.title);
  draw_cells(ui, map, grid);
  read_cells(ui, map, grid, rect, rect, cursor);
}

void small_heat_maps(Ui& ui, Rect rect, std::span<const HeatMap> maps,
                     std::span<ChartCursor> cursors) {
  Rect area = rect;
  const HeatMap& first = maps.front();
  draw_heading(ui, area, "", tr("Down: {rows}. Across: {columns}.", first.y.title, first.x.title),
               heat_key(first));
  const auto count = static_cast<int>(maps.size());
  std::vector<Grid> grids;
  for (int index = 0; index < count; ++index) {
    Rect column = area.column(index, count, space::small);
    const float side = std::min(column.width, column.height - 2 * text_row);
    grids.push_back(grid_of(maps[index], column.cut_top(side, 2).centred(side, side)));
    draw_cells(ui, maps[index], grids.back());
    draw_paragraph(ui, column, maps[index].title,
                   {font::caption.bold(), colour::text, Align::Centre});
  }
  // After all the cells, since a value may be written over another map.
  for (int index = 0; index < count; ++index) {
    read_cells(ui, maps[index], grids[index], grids[index].area, rect, cursors[index]);
  }
}

}  // namespace chance::ui
