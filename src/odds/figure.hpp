// An experiment's charts as plain data. The screen gives them their colours and draws them.
#pragma once

#include "base/message.hpp"
#include "odds/report.hpp"

namespace chance::odds {

struct Axis {
  enum class Unit : std::uint8_t {
    Whole,    // 1,024
    Decimal,  // 254.6
    Percent,  // of a fraction: 0.0386 is 3.86%
  };

  std::string title;
  Unit unit = Unit::Whole;
  bool logarithmic = false;
  // The axis runs exactly between these two if they hold its values, and else further.
  std::optional<double> least = {};
  std::optional<double> most = {};
};

// A value that is not known is not a number.
struct Point {
  std::string name;
  double position = 0;
  double observed = 0;
  double exact = 0;
  Interval band = {};
  std::vector<std::string> cells = {};  // under the figure's columns
};

// One way of showing a chart's points, with its name in the key.
struct Trace {
  // Bars, Dots and Line show what was observed. Band lies behind them, and Whiskers over them.
  // Range is a thin line from the least to the most.
  enum class Kind : std::uint8_t { Bars, Dots, Line, ExactTicks, ExactLine, Band, Whiskers, Range };

  std::string name;
  Kind kind;
};

struct Figure {
  std::string title;
  Axis x;
  Axis y;
  std::vector<Point> points;
  std::vector<Trace> traces;  // from the back to the front
  bool categories = false;    // the points are kinds, not numbers
  bool names_points = false;  // they stand side by side, each over its name
  // The headings of a table beside such points, the most important first.
  std::vector<std::string> columns = {};
  // If a player can draw a prediction of it: the names of the stacks, as prediction.hpp has them.
  std::vector<std::string> stacks = {};
  // A place on the x axis to mark with a rule.
  std::optional<std::pair<std::string, double>> mark = {};
  bool marks_own_scores = false;  // the x axis is the game's score
};

// A grid of values, coloured by how far each is from the one expected.
struct HeatMap {
  std::string id;
  std::string title;
  Axis x;  // columns and rows are numbered from 1
  Axis y;
  Axis value;
  std::vector<std::string> row_names;
  std::vector<double> values;  // row by row, from the top
  double expected = 0;
  double spread = 0;  // the distance from `expected` at which the colours are strongest
};

// An experiment has charts or maps.
struct Figures {
  std::vector<Figure> charts = {};
  std::vector<HeatMap> maps = {};
  std::vector<Figure> more = {};  // shown in their place on request
  Message more_name = msg("Numbers");
};

// A point for each row. Its name is its outcome, in the hole of `naming` if there is one. Its band
// is the one that chance allows if the exact chance is known, and else the estimate's interval.
std::vector<Point> points_of(const Measure& measure, Message naming = {}, double first = 0,
                             double step = 1);

// A bar for each row, and beside it the row's count and its exact chance or its share.
Figure tabled(std::string title, std::string outcome, std::string share, const Measure& measure);

// The share of games in each range.
Figure histogram(std::string title, const std::string& quantity, Histogram counts, Bins bins);

}  // namespace chance::odds
