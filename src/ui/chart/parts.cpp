#include "ui/chart/parts.hpp"

#include <algorithm>
#include <cmath>

#include "base/message.hpp"
#include "base/text.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui::charts {
namespace {

using Style = Series::Style;

constexpr float swatch_width = 14;
constexpr float most_key_width = 190;  // a player's name may be long
constexpr int most_table_rows = 60;

float caption_width(Ui& ui, std::string_view text) {
  return ui.canvas().text_width(text, label_font(ui));
}

// Two lines, for text that is too wide for one in the smallest type.
Rect cut_line(Ui& ui, Rect& area, std::string_view text, Font font, float height) {
  const bool fits = ui.canvas().text_width(text, {font::caption.size, font.weight}) <= area.width;
  return area.cut_top(fits ? height : 2 * font.size * tightest_leading);
}

void draw_swatch(Canvas& canvas, Point centre, const KeyItem& item) {
  const auto bar = [&](float shift, float width, float height) {
    canvas.fill(Rect::around(centre + Point{shift, 0}, width, height), item.colour,
                item.style == Style::Dots ? height / 2 : 1);
  };
  if (item.style == Style::DashedLine) {
    bar(-4, 5, 2);
    bar(4, 5, 2);
  } else if (item.style == Style::Range) {
    bar(0, 2, swatch_width);
  } else if (item.style == Style::Line || item.style == Style::Ticks) {
    bar(0, swatch_width, 2);
  } else {
    const float side = item.style == Style::Dots ? 8 : 11;
    bar(0, side, side);
    if (item.style != Style::Dots)
      canvas.outline(Rect::around(centre, side, side), colour::edge, 1);
  }
}

void describe_row(Ui& ui, std::span<const std::string> cells, Role first, Role rest) {
  const Ui::Scope row = ui.open({.role = Role::Row});
  for (const std::string& cell : cells) describe(ui, cell, &cell == cells.data() ? first : rest);
}

int key_step(Ui& ui, const Readings& readings) {
  if (ui.key("ArrowLeft")) return -1;
  if (ui.key("ArrowRight")) return 1;
  if (ui.key("ArrowUp")) return -readings.down_step;
  if (ui.key("ArrowDown")) return readings.down_step;
  return 0;
}

}  // namespace

Font label_font(const Ui& ui) {
  constexpr float largest_in_a_row = 15;
  const Font usual = ui.viewport().width < 900 ? font::caption : font::small;
  return {std::min(ui.enlarged(usual).size, largest_in_a_row)};
}

void draw_heading(Ui& ui, Rect& area, std::string_view title, std::string_view axis_title,
                  std::span<const KeyItem> key) {
  if (!title.empty()) {
    const Font font = {label_font(ui).size + 2, Weight::Bold};
    draw_label(ui, cut_line(ui, area, title, font, font.line_height()), title, {font});
    area.cut_top(2);
  }
  const auto item_width = [&ui](const KeyItem& item) {
    return swatch_width + space::tiny + std::min(caption_width(ui, item.name), most_key_width);
  };
  float key_width = 0;
  for (const KeyItem& item : key) key_width += item_width(item) + space::medium;

  // The axis's title must be next to its axis, so a key that cannot share its line goes above it.
  const bool shares = caption_width(ui, axis_title) + key_width <= area.width;
  Rect line = area.cut_top(text_row);
  Rect title_line = line;
  if (shares) line.cut_left(line.width - key_width + space::medium);
  for (const KeyItem& item : key) {
    const float width = item_width(item);
    if (width > line.width + 1) line = area.cut_top(text_row);
    const Point start = {line.x, line.centre().y};
    draw_swatch(ui.canvas(), start + Point{swatch_width / 2, 0}, item);
    ui.canvas().text(start + Point{swatch_width + space::tiny, 0}, item.name, label_font(ui),
                     colour::text, most_key_width);
    line.cut_left(width, space::medium);
  }
  if (!shares) title_line = cut_line(ui, area, axis_title, label_font(ui), text_row);
  draw_label(ui, title_line, axis_title, {.font = label_font(ui)});
  area.cut_top(label_font(ui).size - space::tiny);  // clear of the first tick's label
}

Rect cut_bottom_axis(Rect& area) { return area.cut_bottom(2 * text_row - 2, 2); }

void draw_left_axis(Ui& ui, Rect& area, std::span<const Scale::Tick> ticks, const Scale& scale,
                    bool downward) {
  float width = 0;
  for (const Scale::Tick& tick : ticks) width = std::max(width, caption_width(ui, tick.text));
  const Rect strip = area.cut_left(width, space::small);
  for (const Scale::Tick& tick : ticks) {
    const float place = scale.place(tick.value);
    const Point start = {strip.right() - caption_width(ui, tick.text),
                         mix(area.y, area.bottom(), downward ? place : 1 - place)};
    ui.canvas().text(start, tick.text, label_font(ui), colour::text);
  }
}

void draw_bottom_axis(Ui& ui, Rect strip, Rect plot, std::span<const Scale::Tick> ticks,
                      const Scale& scale, std::string_view title) {
  const float middle = strip.cut_top(text_row).centre().y;
  float free_from = -strip.width;  // a label that would run into the last one is left out
  for (const Scale::Tick& tick : ticks) {
    const float x = mix(plot.x, plot.right(), scale.place(tick.value));
    const float width = caption_width(ui, tick.text);
    ui.canvas().fill({x - 0.5F, plot.bottom(), 1, 3}, colour::text_muted);
    const float left = std::min(x - width / 2, strip.right() - width);
    if (left < free_from) continue;
    free_from =
        left + ui.canvas().text({left, middle}, tick.text, label_font(ui), colour::text) + 6;
  }
  const float width = std::min(std::max(plot.width, caption_width(ui, title)), strip.width);
  draw_label(ui, strip.cut_right(width), title, {.font = label_font(ui), .align = Align::Centre});
}

int name_step(Ui& ui, std::span<const std::string> names, float width) {
  float widest = 0;
  for (const std::string& name : names) widest = std::max(widest, caption_width(ui, name));
  return static_cast<int>(
      std::ceil((widest + space::small) * static_cast<float>(names.size()) / width));
}

int ticks_across(float width) { return std::clamp(static_cast<int>(width / 56) + 1, 2, 11); }

int ticks_down(float height) { return std::clamp(static_cast<int>(height / 26) + 1, 2, 8); }

bool follow_cursor(Ui& ui, Rect rect, const Readings& readings, ChartCursor& cursor) {
  if (readings.count == 0) {
    ui.add(
        {.role = Role::Image, .name = tr("{title}: no values yet", readings.title), .rect = rect});
    return false;
  }
  const int last = readings.count - 1;
  cursor.index = std::min(cursor.index, last);
  const Interaction slider =
      ui.add({.role = Role::Slider,
              .id = std::string(readings.id),
              .name = std::string(readings.title),
              .rect = rect,
              .value = join(readings.lines(cursor.index), ", "),
              .range = {static_cast<float>(cursor.index), static_cast<float>(last)}});

  // A mouse that rests on the chart must not undo what the keys do.
  if (slider.pointer && *slider.pointer != cursor.pointer) {
    cursor = {readings.nearest(*slider.pointer), *slider.pointer};
  }
  cursor.index = slider.slid.value_or(cursor.index);
  if (slider.focused) {
    const int moved = cursor.index + key_step(ui, readings);
    if (moved >= 0 && moved <= last) cursor.index = moved;
    if (ui.key("Home")) cursor.index = 0;
    if (ui.key("End")) cursor.index = last;
  }
  return slider.pointer || slider.focused;
}

void draw_readout(Ui& ui, Rect bounds, Point anchor, std::span<const std::string> lines,
                  bool prefers_beside) {
  Canvas& canvas = ui.canvas();
  const auto font_of = [&](const std::string& line) {
    return &line == lines.data() ? label_font(ui).bold() : label_font(ui);
  };
  Rect box = {0, 0, 0, static_cast<float>(lines.size()) * text_row + space::small};
  for (const std::string& line : lines) {
    box.width = std::max(box.width, canvas.text_width(line, font_of(line)) + 2 * space::small);
  }
  box.width = std::min(box.width, bounds.width);

  const float beside =
      anchor.x < bounds.centre().x ? anchor.x + space::large : anchor.x - space::large - box.width;
  box.x = std::max(bounds.x, std::min(beside, bounds.right() - box.width));
  box.y = anchor.y - box.height / 2;
  if (!prefers_beside || box.x != beside) {
    box.y += (anchor.y < bounds.centre().y ? 1 : -1) * (box.height / 2 + space::large);
  }
  box.y = std::max(bounds.y, std::min(box.y, bounds.bottom() - box.height));

  canvas.shadow(box, space::small, space::small);
  canvas.fill(box, colour::paper, space::small);
  canvas.outline(box, colour::edge, space::small);
  Rect text = box.inset(space::small, space::tiny);
  for (const std::string& line : lines) {
    canvas.text({text.x, text.cut_top(text_row).centre().y}, line, font_of(line), colour::ink,
                text.width + 1);
  }
}

void describe_table(Ui& ui, std::string_view title, std::span<const std::string> columns, int rows,
                    const std::function<std::vector<std::string>(int)>& cells) {
  if (rows == 0) return;
  const int shown = std::min(rows, most_table_rows);
  const Ui::Scope table = ui.open(
      {.role = Role::Table,
       .name = shown == rows ? std::string(title)
                             : tr_n("{title} ({shown} of {count} row)",
                                    "{title} ({shown} of {count} rows)", rows, title, shown),
       .look = "wide"});
  describe_row(ui, columns, Role::ColumnHeader, Role::ColumnHeader);
  for (int row = 0; row < shown; ++row) {
    describe_row(ui, cells(row * (rows - 1) / std::max(shown - 1, 1)), Role::RowHeader, Role::Cell);
  }
}

}  // namespace chance::ui::charts
