// Drawing the boxes of a position.
#include "ui/games/yahtzee/coach/box_sheet.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

using yahtzee::Box;

constexpr int sheet_rows = 7;
constexpr float points_width = 34;
constexpr float least_width_for_full_names = 200;

Rect cell(Rect area, int column, int row) {
  return area.inset(space::small).column(column, 2, space::small).row(row, sheet_rows);
}

Rect cell(Rect area, Box box) {
  const int index = static_cast<int>(box);
  return is_upper(box) ? cell(area, 0, index) : cell(area, 1, index - face_count);
}

// What a box shows.
struct Entry {
  bool filled = false;
  std::optional<int> points;  // the preview, or what the Yahtzee box holds

  std::string in_words() const {
    if (filled) return points ? concat("filled with ", *points) : "filled";
    return points ? concat("open, scores ", *points) : "open";
  }
};

Entry entry_for(const yahtzee::Situation& situation, Box box) {
  const yahtzee::Standing& standing = situation.standing;
  if (!standing.open.contains(box)) {
    if (box != Box::Yahtzee) return {true, std::nullopt};
    return {true, standing.yahtzee_scored ? yahtzee::yahtzee_points : 0};
  }
  if (std::count(situation.dice.begin(), situation.dice.end(), 0) > 0) return {};
  const auto award = preview(situation.rules, standing, frequencies(situation.dice), box);
  return award ? Entry{false, award->points} : Entry{};
}

void draw_figure(Ui& ui, Rect place, const Entry& entry, SheetUse use) {
  place = place.centred(points_width, space::huge);
  if (!entry.points) {
    if (entry.filled) {
      draw_icon(ui.canvas(), place.inset(3), Icon::Check, colour::ink);
    } else if (use == SheetUse::Marking) {
      ui.canvas().outline(place.inset(3).fitted(1), colour::ink_muted, space::tiny, 1.5F);
    }
    return;
  }
  TextStyle style{font::body, colour::ink_muted, Align::Centre};
  if (entry.filled) {
    style = {font::body.bold(), colour::ink, Align::Centre};
  } else if (*entry.points > 0) {
    ui.canvas().fill(place, colour::paper_green, space::small);
    style = {font::body.bold(), colour::ink_green, Align::Centre};
  }
  draw_label(ui, place, concat(*entry.points), style);
}

void draw_box(Ui& ui, Rect rect, Box box, const Entry& entry, SheetUse use,
              const Interaction& touch) {
  Canvas& canvas = ui.canvas();
  const Colour face = entry.filled ? colour::paper_line : colour::paper;
  canvas.fill(rect.inset(0, 2), touch.hovered ? mix(face, colour::ink, 0.06F) : face, space::small);
  if (box != Box::Chance) {
    canvas.line({rect.x, rect.bottom()}, {rect.right(), rect.bottom()}, colour::paper_shade);
  }
  const bool wide = rect.width >= least_width_for_full_names;
  rect.cut_left(space::small);
  rect.cut_right(space::tiny);
  draw_figure(ui, rect.cut_right(points_width), entry, use);
  const std::string_view name = wide ? box_name(box) : box_short_name(box);
  const Font font = wide ? font::body : font::small;
  draw_label(ui, rect, name, {font, colour::ink});
  if (entry.filled) {
    const float end = std::min(rect.right(), rect.x + canvas.text_width(name, font));
    canvas.line({rect.x, rect.centre().y}, {end, rect.centre().y}, colour::ink_muted);
  }
}

}  // namespace

std::optional<Box> box_sheet(Ui& ui, Rect area, const yahtzee::Situation& situation, SheetUse use) {
  draw_paper(ui.canvas(), area);
  const auto group = ui.open({.role = Role::Group, .name = "Boxes", .rect = area, .look = "row"});
  const bool marking = use == SheetUse::Marking;
  std::optional<Box> pressed;
  for (const Box box : yahtzee::all_boxes) {
    const Entry entry = entry_for(situation, box);
    const Interaction touch =
        ui.add({.role = Role::Button,
                .id = concat("box-", box_id(box)),
                .name = concat(box_name(box), ": ", entry.in_words()),
                .rect = cell(area, box),
                .pressed = marking ? std::optional(entry.filled) : std::nullopt,
                .disabled = !marking && (entry.filled || !entry.points)});
    draw_box(ui, cell(area, box), box, entry, use, touch);
    if (touch.activated) pressed = box;
  }
  return pressed;
}

Rect upper_total_cell(Rect area) { return cell(area, 0, face_count).inset(space::small, 2); }

}  // namespace chance::ui
