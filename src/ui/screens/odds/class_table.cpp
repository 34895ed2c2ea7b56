#include "ui/screens/odds/class_table.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

ClassTable::Line line_of(std::string_view name, std::span<const std::int64_t> counts) {
  ClassTable::Line line{std::string(name), {}};
  for (const std::int64_t count : counts) line.cells.push_back(grouped(count));
  return line;
}

void describe_line(Ui& ui, const ClassTable::Line& line, Role first, Role rest) {
  const Ui::Scope row = ui.open({.role = Role::Row});
  describe(ui, line.name, first);
  for (const std::string& cell : line.cells) describe(ui, cell, rest);
}

}  // namespace

ClassTable::ClassTable(std::string_view title, std::string_view caption,
                       const odds::Measure& outcomes)
    : title(title), caption(caption), heading{tr("Pupil"), {}} {
  for (const odds::Row& row : outcomes.rows) heading.cells.push_back(row.outcome);
}

void ClassTable::add_pupil(int pupil, std::span<const std::int64_t> counts) {
  pupils.push_back(line_of(concat(pupil), counts));
}

void ClassTable::add_sum(std::string_view name, std::span<const std::int64_t> counts) {
  sums.push_back(line_of(name, counts));
}

ClassTableLayout::ClassTableLayout(Ui& ui, const ClassTable& table, float width)
    : ui_(ui), table_(table) {
  const auto columns = static_cast<float>(table.heading.cells.size());
  // The largest that keeps a row in one line, even with little between its cells; or else the last.
  for (const auto& [font, gap] :
       {std::pair{ui.enlarged(font::body), space::small}, std::pair{font::body, space::small},
        std::pair{font::small, space::small}, std::pair{font::caption, 2.0F},
        std::pair{font::caption, space::small}}) {
    font_ = font;
    name_width_ = 0;
    float cell_width = 0;
    const auto measure = [&](const ClassTable::Line& line) {
      name_width_ =
          std::max(name_width_, ui.canvas().text_width(line.name, font_) + space::tiny + 1);
      for (const std::string& cell : line.cells) {
        cell_width =
            std::max(cell_width,
                     ui.canvas().text_width(cell, &line == &table.heading ? font_.bold() : font_));
      }
    };
    // No pupil has more than the sums.
    measure(table.heading);
    std::ranges::for_each(table.sums.empty() ? table.pupils : table.sums, measure);
    cell_width += gap;
    unbroken_width_ = name_width_ + columns * cell_width;
    lines_ = static_cast<int>(
        std::ceil(columns / std::max(std::floor((width - name_width_) / cell_width), 1.0F)));
    if (lines_ == 1) break;
  }
}

float ClassTableLayout::height() const {
  return font_.line_height() +
         row_height() * static_cast<float>(1 + table_.pupils.size() + table_.sums.size());
}

void ClassTableLayout::draw(Rect rect, Rect view, int marked) const {
  if (ui_.frame().plain) describe(ui_, table_.title, Role::Heading);
  const Ui::Scope scope =
      ui_.open({.role = Role::Table, .name = table_.title, .rect = rect, .look = "wide counts"});
  Rect heading = rect.cut_top(font_.line_height() + row_height());
  heading.y = std::clamp(view.y, heading.y, rect.bottom() - heading.height);
  describe_line(ui_, table_.heading, Role::ColumnHeader, Role::ColumnHeader);
  bool shaded = false;
  for (const auto* lines : {&table_.pupils, &table_.sums}) {
    const bool sums = lines == &table_.sums;
    if (sums && !lines->empty())
      ui_.canvas().fill({rect.x, rect.y - 1, rect.width, 2}, colour::text_muted);
    for (const ClassTable::Line& line : *lines) {
      const Rect row = rect.cut_top(row_height());
      describe_line(ui_, line, Role::RowHeader, Role::Cell);
      shaded = !shaded;
      if (row.intersection(view).height == 0) continue;
      if (shaded) ui_.canvas().fill(row, colour::control, space::tiny);
      paint(row, line, marked);
    }
  }
  paint_heading(heading, marked);
}

// Without the caption and the rule, "Pupil 2 3 4" would read as a list of pupils.
void ClassTableLayout::paint_heading(Rect rect, int marked) const {
  Canvas& canvas = ui_.canvas();
  canvas.fill(rect, colour::chrome, space::tiny);
  Rect columns = rect;
  columns.cut_left(name_width_ + 1);
  canvas.fill(columns.cut_left(1), colour::text_muted);
  canvas.centred_text(columns.cut_top(line_height()).centre(), table_.caption, font_.bold(),
                      colour::text);
  paint(rect.cut_bottom(row_height()), table_.heading, marked);
}

void ClassTableLayout::paint(Rect rect, const ClassTable::Line& line, int marked) const {
  Canvas& canvas = ui_.canvas();
  rect = rect.inset(0, space::tiny / 2);
  const Rect name = rect.cut_left(name_width_).cut_top(line_height());
  canvas.text({name.x + space::tiny, name.centre().y}, line.name, font_, colour::text_muted);
  const auto count = static_cast<int>(line.cells.size());
  const int across = (count + lines_ - 1) / lines_;
  for (int index = 0; index < count; ++index) {
    const bool strong = &line == &table_.heading || index == marked;
    canvas.centred_text(rect.cell(index, across, lines_).centre(), line.cells[index],
                        strong ? font_.bold() : font_,
                        index == marked ? colour::gold : colour::text);
  }
}

}  // namespace chance::ui
