// The area between a chart's axes, and the drawing of each style of series in it.
#pragma once

#include "ui/chart/chart.hpp"
#include "ui/kit/canvas.hpp"

namespace chance::ui::charts {

int point_count(const Chart& chart);
double position(const Chart& chart, int index);

// Scales that hold all of a chart's points, markers and values.
Scale x_scale(const Chart& chart, int most_ticks);
Scale y_scale(const Chart& chart, int most_ticks);

class Plot {
 public:
  Plot(const Chart& chart, Rect area, const Scale& x, const Scale& y);

  // The point of the chart that is nearest along the x axis.
  int nearest(Point pointer) const;
  // High up the plot at a point, where a note hides least.
  Point top(int index) const { return at(place(index), 0.85F); }

  void draw_grid(Canvas& canvas) const;
  void draw(Canvas& canvas, const Series& series) const;
  void draw(Canvas& canvas, const Markers& markers) const;
  void draw_cursor(Canvas& canvas, int index) const;

 private:
  // Places are from 0 to 1 along each axis, whichever way the chart lies.
  float place(int index) const { return x_->place(position(*chart_, index)); }
  Point at(float x, float y) const;
  Rect box(float x, float width, float low, float high, float least_length) const;
  void draw_line(Canvas& canvas, const Series& series) const;
  bool is_shown(const Series& series, int index) const;

  const Chart* chart_;
  Rect area_;
  const Scale* x_;
  const Scale* y_;
  float slot_;  // the room that each point has, in pixels
};

}  // namespace chance::ui::charts
