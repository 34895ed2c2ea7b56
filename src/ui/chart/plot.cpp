#include "ui/chart/plot.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "ui/art/pen.hpp"

namespace chance::ui::charts {
namespace {

using Style = Series::Style;

constexpr float line_width = 2;
constexpr float most_slot = 64;

// The least and the most of what an axis can show.
class Extent {
 public:
  explicit Extent(const Axis& axis) : axis_(&axis) {
    include(axis.least.value_or(no_value));
    include(axis.most.value_or(no_value));
  }

  void include(double value) {
    if (!std::isfinite(value) || (axis_->logarithmic && value <= 0)) return;
    least_ = std::fmin(least_, value);
    most_ = std::fmax(most_, value);
  }

  Scale scale(int most_ticks, bool round_ends) const {
    // Ends that the axis names, and that hold every value, are kept as they are.
    if (axis_->least == least_ && axis_->most == most_) round_ends = false;
    if (!std::isnan(least_)) return {*axis_, least_, most_, most_ticks, round_ends};
    const double start = axis_->logarithmic ? 1 : 0;
    return {*axis_, start, start, most_ticks, round_ends};
  }

 private:
  const Axis* axis_;
  double least_ = no_value;
  double most_ = no_value;
};

bool has_width(const Series& series) { return series.style >= Style::Bars; }

double spacing(const Chart& chart) {
  return point_count(chart) > 1 ? position(chart, 1) - position(chart, 0) : 1;
}

void draw_dashes(const Pen& pen, std::span<const Point> points, Colour colour) {
  constexpr float dash = 4;
  constexpr float period = 9;
  float next = 0;  // from the start of this stretch to the next dash
  for (std::size_t i = 1; i < points.size(); ++i) {
    const Point stretch = points[i] - points[i - 1];
    const float length = std::hypot(stretch.x, stretch.y);
    while (next < length) {
      const Point start = points[i - 1] + stretch * (next / length);
      pen.line(start, start + stretch * (dash / length), line_width, colour);
      next += period;
    }
    next -= length;
  }
}

}  // namespace

int point_count(const Chart& chart) {
  std::size_t count = 0;
  for (const Series& series : chart.series) count = std::max(count, series.values.size());
  return static_cast<int>(count);
}

double position(const Chart& chart, int index) {
  return index < std::ssize(chart.positions) ? chart.positions[index] : index;
}

Scale x_scale(const Chart& chart, int most_ticks) {
  Extent extent(chart.x);
  if (const int count = point_count(chart); count > 0) {
    const bool padded = std::any_of(chart.series.begin(), chart.series.end(), has_width);
    const double margin = padded ? spacing(chart) / 2 : 0;
    extent.include(position(chart, 0) - margin);
    extent.include(position(chart, count - 1) + margin);
  }
  for (const Markers& markers : chart.markers) {
    for (const double at : markers.at) extent.include(at);
  }
  return extent.scale(most_ticks, false);
}

Scale y_scale(const Chart& chart, int most_ticks) {
  Extent extent(chart.y);
  for (const Series& series : chart.series) {
    if (series.style == Style::Bars) extent.include(0);
    for (const double value : series.values) extent.include(value);
    for (const double value : series.upper) extent.include(value);
  }
  return extent.scale(most_ticks, true);
}

Plot::Plot(const Chart& chart, Rect area, const Scale& x, const Scale& y)
    : chart_(&chart),
      area_(area),
      x_(&x),
      y_(&y),
      slot_(point_count(chart) < 2
                ? most_slot
                : std::min(most_slot, (place(1) - place(0)) *
                                          (chart.categories ? area.height : area.width))) {}

int Plot::nearest(Point pointer) const {
  const float wanted = chart_->categories ? (pointer.y - area_.y) / area_.height
                                          : (pointer.x - area_.x) / area_.width;
  const int count = point_count(*chart_);
  int index = 0;
  while (index + 1 < count && wanted > (place(index) + place(index + 1)) / 2) ++index;
  return index;
}

void Plot::draw_grid(Canvas& canvas) const {
  const auto draw_rule = [&](double value) {
    const Point start = at(0, y_->place(value));
    const Rect rule = chart_->categories ? Rect{start.x - 0.5F, start.y, 1, area_.height}
                                         : Rect{start.x, start.y - 0.5F, area_.width, 1};
    canvas.fill(rule, colour::mint.faded(value == chart_->baseline ? 0.5F : 0.16F));
  };
  for (const Scale::Tick& tick : y_->ticks()) draw_rule(tick.value);
  if (chart_->baseline != 0) draw_rule(chart_->baseline);  // it may have no tick
}

void Plot::draw(Canvas& canvas, const Series& series) const {
  if (series.style == Style::Line || series.style == Style::DashedLine) {
    draw_line(canvas, series);
    return;
  }
  for (int index = 0; index < std::ssize(series.values); ++index) {
    if (series.style != Style::Band && !is_shown(series, index)) continue;
    const float x = place(index);
    const float y = y_->place(series.values[index]);
    if (series.style == Style::Dots) {
      if (series.large_dots) canvas.disc(at(x, y), 6.5F, colour::panel);
      canvas.disc(at(x, y), series.large_dots ? 5 : std::clamp(slot_ / 4, 2.5F, 5.0F),
                  series.colour);
    } else if (series.style == Style::Ticks) {
      canvas.fill(box(x, slot_ * 0.84F, y, y, line_width), series.colour);
    } else if (series.style == Style::Bars && series.values[index] != 0) {
      const float width = slot_ < 16 ? std::max(slot_ - 1.5F, 1.0F) : slot_ * 0.62F;
      canvas.fill(box(x, width, y_->place(0), y, 1), series.colour, slot_ < 16 ? 0 : 2);
    } else if (series.style == Style::Range) {
      const float top = y_->place(series.upper[index]);
      // A rim parts it from the bar that it lies on.
      for (const auto& [rim, ink] :
           {std::pair{1.0F, colour::panel}, std::pair{0.0F, series.colour}}) {
        canvas.fill(box(x, line_width + 2 * rim, y, top, 1), ink);
        for (const float end : {y, top}) canvas.disc(at(x, end), 3 + rim, ink);
      }
    } else if (series.style == Style::Band && !std::isnan(series.values[index])) {
      canvas.fill(box(x, slot_ * 0.84F, y, y_->place(series.upper[index]), 1), series.colour);
    }
  }
}

void Plot::draw(Canvas& canvas, const Markers& markers) const {
  const Pen pen(canvas, {}, 1);
  for (const double value : markers.at) {
    const Point foot = at(x_->place(value), 0);
    if (markers.style == Markers::Style::Rule) {
      draw_dashes(pen, std::array{at(x_->place(value), 1), foot}, markers.colour);
    } else {
      pen.at(foot.x, foot.y).fill("O0-7 6.5", colour::chrome);
      pen.at(foot.x, foot.y).fill("O0-7 5", markers.colour);
    }
  }
}

void Plot::draw_cursor(Canvas& canvas, int index) const {
  const bool wide = std::any_of(chart_->series.begin(), chart_->series.end(), has_width);
  canvas.fill(box(place(index), wide ? slot_ : 1, 0, 1, 0),
              colour::text.faded(wide ? 0.14F : 0.6F));
  for (const Series& series : chart_->series) {
    if (has_width(series) || !is_shown(series, index)) continue;
    const Point point = at(place(index), y_->place(series.values[index]));
    canvas.disc(point, 6, colour::chrome);
    canvas.disc(point, 4.5F, series.colour);
  }
}

Point Plot::at(float x, float y) const {
  if (chart_->categories) return area_.origin() + Point{y * area_.width, x * area_.height};
  return area_.origin() + Point{x * area_.width, (1 - y) * area_.height};
}

Rect Plot::box(float x, float width, float low, float high, float least_length) const {
  const Point centre = at(x, (low + high) / 2);
  const float span = std::abs(high - low) * (chart_->categories ? area_.width : area_.height);
  const float length = std::max(span, least_length);
  return chart_->categories ? Rect::around(centre, length, width)
                            : Rect::around(centre, width, length);
}

void Plot::draw_line(Canvas& canvas, const Series& series) const {
  const Pen pen(canvas, {}, 1);
  std::vector<Point> run;
  for (int index = 0; index <= std::ssize(series.values); ++index) {
    if (is_shown(series, index)) {
      run.push_back(at(place(index), y_->place(series.values[index])));
      continue;
    }
    if (run.size() == 1) canvas.disc(run[0], 3, series.colour);
    if (series.style == Style::DashedLine) {
      draw_dashes(pen, run, series.colour);
    } else if (run.size() > 1) {
      pen.polyline(run, false, line_width, series.colour);
    }
    run.clear();
  }
}

bool Plot::is_shown(const Series& series, int index) const {
  if (index >= std::ssize(series.values)) return false;
  const double value = series.values[index];
  return chart_->y.logarithmic ? value > 0 : std::isfinite(value);
}

}  // namespace chance::ui::charts
