// What charts and heat maps share: a key, axes, a cursor with its readout, and a table.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "ui/chart/chart.hpp"
#include "ui/kit/ui.hpp"

namespace chance::ui::charts {

inline constexpr float text_row = 18;

// Of the key, the ticks and the axes' titles.
Font label_font(const Ui& ui);

struct KeyItem {
  std::string name;
  Series::Style style;
  Colour colour;
};

// Cuts from the top of `area` a title, then the vertical axis's title and the key, on as many
// lines as they need.
void draw_heading(Ui& ui, Rect& area, std::string_view title, std::string_view axis_title,
                  std::span<const KeyItem> key);

// Each cuts its labels from a side of `area`. The bottom comes first, to leave the plot's height;
// it is drawn last, once the plot's width is known.
Rect cut_bottom_axis(Rect& area);
void draw_left_axis(Ui& ui, Rect& area, std::span<const Scale::Tick> ticks, const Scale& scale,
                    bool downward);
void draw_bottom_axis(Ui& ui, Rect strip, Rect plot, std::span<const Scale::Tick> ticks,
                      const Scale& scale, std::string_view title);

// 1 if these names fit side by side, 2 if every second one does, and so on.
int name_step(Ui& ui, std::span<const std::string> names, float width);

// How many labels fit along a length.
int ticks_across(float width);
int ticks_down(float height);

// The points that a cursor moves among.
struct Readings {
  std::string_view id;
  std::string_view title;
  int count = 0;
  int down_step = -1;  // what the down arrow adds to the index
  std::function<int(Point)> nearest;
  std::function<std::vector<std::string>(int)> lines;  // the point's name, then its values
};

// Adds the slider that hears the pointer and the arrow keys. True while its values should show.
bool follow_cursor(Ui& ui, Rect rect, const Readings& readings, ChartCursor& cursor);

// A note within `bounds`: beside `anchor` if asked and there is room, and else above or below it.
void draw_readout(Ui& ui, Rect bounds, Point anchor, std::span<const std::string> lines,
                  bool prefers_beside);

// A table for screen readers and the plain view. Of very many rows it gives an even selection.
void describe_table(Ui& ui, std::string_view title, std::span<const std::string> columns, int rows,
                    const std::function<std::vector<std::string>(int)>& cells);

}  // namespace chance::ui::charts
