// What the teacher sees: each pupil's row, the spread between them, and the pooled result closing
// in on the exact one.
#pragma once

#include <array>
#include <optional>
#include <string>

#include "app/odds/experiments.hpp"
#include "base/memo.hpp"
#include "ui/chart/chart.hpp"
#include "ui/screen.hpp"
#include "ui/screens/odds/class_table.hpp"
#include "ui/widgets/flow.hpp"

namespace chance::ui {

class ClassResults : Part {
 public:
  using Part::Part;

  // `area` is inside a panel, `progress` is under it, and `bar` is the row for buttons.
  void draw(Rect area, Rect progress, Rect bar);

 private:
  struct Shown {
    odds::Measure outcomes;  // of the whole class
    Chart pooled;
    ClassTable table;
    int likeliest = 0;
  };

  const app::Experiments& experiments() const { return app().experiments(); }
  const odds::Pool& pool() const { return *experiments().pooling().pool(); }
  Shown work_out() const;

  void draw_pool(Rect area);
  void draw_summary(Rect& room, const Shown& shown);
  void draw_charts(Rect& room, float height, const Shown& shown);
  void draw_waiting(Rect area);
  void draw_buttons(Rect bar);

  Memo<std::optional<Shown>, std::string, std::size_t> shown_;
  std::string plan_;  // that `outcome_` was chosen for
  int outcome_ = 0;   // the one whose spread is shown
  std::string summary_;
  bool was_running_ = false;
  std::array<ChartCursor, 2> cursors_;
  Flow flow_;
};

}  // namespace chance::ui
