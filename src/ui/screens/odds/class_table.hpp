// Pupils' rows: how often each outcome came for each. A pupil sees their own in the same form as
// the teacher sees everybody's.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "odds/report.hpp"
#include "ui/kit/ui.hpp"

namespace chance::ui {

struct ClassTable {
  struct Line {
    std::string name;
    std::vector<std::string> cells;
  };

  // `outcomes` gives the columns, and `caption` says what they are: "Total".
  ClassTable(std::string_view title, std::string_view caption, const odds::Measure& outcomes);

  void add_pupil(int pupil, std::span<const std::int64_t> counts);
  void add_sum(std::string_view name, std::span<const std::int64_t> counts);

  std::string title;
  std::string caption;
  Line heading;
  std::vector<Line> pupils;
  std::vector<Line> sums;  // under the pupils
};

// A row that is too long for the width goes on in a second line, or more.
class ClassTableLayout {
 public:
  ClassTableLayout(Ui& ui, const ClassTable& table, float width);

  float row_height() const { return line_height() * static_cast<float>(lines_) + space::tiny; }
  float height() const;
  // The width at which each row would be one line.
  float unbroken_width() const { return unbroken_width_; }

  // `marked` is a column to stand out, or -1. If the table is scrolled in `view`, its heading stays
  // at the top of that.
  void draw(Rect rect, Rect view, int marked = -1) const;

 private:
  float line_height() const { return font_.line_height() + 2; }
  void paint_heading(Rect rect, int marked) const;
  void paint(Rect rect, const ClassTable::Line& line, int marked) const;

  Ui& ui_;
  const ClassTable& table_;
  Font font_ = font::caption;
  float name_width_ = 0;
  float unbroken_width_ = 0;
  int lines_ = 1;
};

}  // namespace chance::ui
