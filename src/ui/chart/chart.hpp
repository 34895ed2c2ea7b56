// The one chart of the product. It has labelled axes, gives its values to the pointer and the arrow
// keys, and describes itself as a table. It is drawn for a dark panel.
//
//   chart(ui, rect,
//         {.id = "held", .title = "Cards held", .x = {"Battle"}, .y = {"Cards"},
//          .series = {{.name = "You", .values = held}}},
//         cursor_);
#pragma once

#include <limits>
#include <span>
#include <string>
#include <vector>

#include "ui/chart/axis.hpp"
#include "ui/kit/geometry.hpp"
#include "ui/kit/theme.hpp"

namespace chance::ui {

class Ui;

// Stands where a series has no value.
inline constexpr double no_value = std::numeric_limits<double>::quiet_NaN();

// One value for each point of the chart.
struct Series {
  enum class Style : std::uint8_t {
    Line,
    DashedLine,
    Dots,
    Bars,
    Ticks,  // a short rule across each bar
    Band,   // from `values` to `upper`
    Range,  // the same, as a thin line with a dot at each end
  };

  std::string name;
  Style style = Style::Line;
  Colour colour = colour::gold_mark;
  std::vector<double> values = {};
  std::vector<double> upper = {};
  bool large_dots = false;  // for a few that mark points of another series

  bool has_upper() const { return style >= Style::Band; }
};

// Places on the x axis.
struct Markers {
  enum class Style : std::uint8_t { Rule, Dot };

  std::string name;
  Style style = Style::Rule;
  Colour colour = colour::text;
  std::vector<double> at = {};
};

// Numbers written beside a chart of categories, a cell for each point.
struct Column {
  std::string name;
  std::vector<std::string> cells = {};
};

struct Chart {
  std::string id;
  std::string title;
  bool shows_title = true;  // it is always read out
  Axis x;
  Axis y;
  // Where the points are on the x axis, in rising order; if empty, at 0, 1, 2 and so on.
  std::vector<double> positions = {};
  // What each point is called; if empty, by the axis and its position: "Battle 12".
  std::vector<std::string> names = {};
  // The points are kinds, not numbers: the chart lies on its side with `names` down the left.
  bool categories = false;
  bool names_points = false;  // the x axis has `names`, as many as fit, in place of numbers
  std::vector<Series> series = {};
  std::vector<Markers> markers = {};
  std::vector<Column> columns = {};  // the last ones are left out where the plot needs their room
  double baseline = 0;               // the value that has a stronger rule than the grid's
};

using odds::HeatMap;

// Which point is being read. A screen keeps one for each of its charts.
struct ChartCursor {
  int index = 0;
  Point pointer;
};

// Needs about 110 pixels of height without its title, and looks best from 200.
void chart(Ui& ui, Rect rect, const Chart& chart, ChartCursor& cursor);
void heat_map(Ui& ui, Rect rect, const HeatMap& map, ChartCursor& cursor);

// Maps of one scale side by side, with one key and no axes, to be compared where room is short.
void small_heat_maps(Ui& ui, Rect rect, std::span<const HeatMap> maps,
                     std::span<ChartCursor> cursors);

}  // namespace chance::ui
