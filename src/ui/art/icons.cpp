#include "ui/art/icons.hpp"

#include <algorithm>
#include <array>

#include "ui/art/pen.hpp"

namespace chance::ui {
namespace {

// On a grid of 24 units, with the origin at its centre.
struct Drawing {
  Icon icon;
  const char* lines;
  const char* fills = "";
};

constexpr std::array drawings = std::to_array<Drawing>({
    {Icon::Table, "R-9-9 18 18 4", "O-4-4 1.6 O4-4 1.6 O0 0 1.6 O-4 4 1.6 O4 4 1.6"},
    {Icon::Games, "R-9-9 7 7 2 R2-9 7 7 2 R-9 2 7 7 2 O5.5 5.5 3.7"},
    {Icon::Grid, "R-9-9 18 18 2.5 M-9-3 9-3M-9 3 9 3M-3-9-3 9M3-9 3 9"},
    {Icon::Odds, "M-9 9 9 9M-6 5-6 0M-2 5-2-9M2 5 2-5M6 5 6 2"},
    {Icon::History, "O0 0 9 M0-5 0 0 4 2.5"},
    {Icon::Settings, "M-9-5 0-5M7-5 9-5M-9 5-7 5M0 5 9 5 O3.5-5 3 O-3.5 5 3"},
    {Icon::Undo, "M-4-8-8-4-4 0M-7-4 2-4C10-4 10 8 2 8L-3 8"},
    {Icon::Hint, "M0-9.5C7-9.5 9-2 4 2Q3 3 3 5Y M-2 9 2 9"},
    {Icon::Help, "O0 0 9.5 M-3-2.6C-3-6.4 3-6.4 3-2.6C3-.5 0-.8 0 1.4", "O0 5 1.3"},
    {Icon::More, "", "O-7 0 2 O0 0 2 O7 0 2"},
    {Icon::Close, "M-6-6 6 6M6-6-6 6"},
    {Icon::Back, "M3-7-4 0 3 7"},
    {Icon::Next, "M-3-7 4 0-3 7"},
    {Icon::Plus, "M-7 0 7 0M0-7 0 7"},
    {Icon::Minus, "M-7 0 7 0"},
    {Icon::Shuffle, "M-9-5C0-5-2 5 8 5M-9 5C0 5-2-5 8-5M6-8 9-5 6-2M6 2 9 5 6 8"},
    {Icon::Sort, "M-6-7-6 7M-9 4.5-6 7.5-3 4.5M1-6 4-6M1 0 6.5 0M1 6 9 6"},
    {Icon::Check, "M-7 .5-2.5 5 7-5"},
    {Icon::Share, "O5.5-6.5 2.8 O-6 0 2.8 O5.5 6.5 2.8 M-3.3-1.5 2.8-5M-3.3 1.5 2.8 5"},
    {Icon::Download, "M0-9 0 3M-4.5-1 0 3.5 4.5-1M-8 4-8 6Q-8 9-5 9L5 9Q8 9 8 6L8 4"},
    {Icon::Upload, "M0-8 0 4M-4.5-4 0-8.5 4.5-4M-8 4-8 6Q-8 9-5 9L5 9Q8 9 8 6L8 4"},
    {Icon::Copy, "R-3-3 12 12 2.5 M-7 3Q-9 3-9 1L-9-6Q-9-9-6-9L1-9Q3-9 3-7"},
    {Icon::Trash, "M-8-5 8-5M-3-5-3-9 3-9 3-5M-6-5-5 7Q-5 9-3 9L3 9Q5 9 5 7L6-5M-2-1-2 5M2-1 2 5"},
    {Icon::Play, "", "M-6-7Q-6-9-4-8L8-1Q9.4 0 8 1L-4 8Q-6 9-6 7Z"},
    {Icon::Pause, "", "R-7-8 5 16 1.5 R2-8 5 16 1.5"},
    {Icon::Stop, "", "R-7-7 14 14 2.5"},
    {Icon::Skip, "M7-7 7 7", "M-8-6Q-8-8-6-7L3-1Q4.4 0 3 1L-6 7Q-8 8-8 6Z"},
    {Icon::Restart, "M8 2C6 11-8 10-8 0C-8-8 3-11 7.5-4M8-9 8-3.5 2.5-3.5"},
    {Icon::Bot, "R-8-5 16 14 3.5 M0-5 0-8M-2.5 5 2.5 5M-11 0-11 4M11 0 11 4",
     "O-3.3 .5 1.5 O3.3 .5 1.5 O0-9 1.8"},
    {Icon::Trophy, "M0-9 5-9 5-2Q5 3 0 3Y M5-7 9-7Q9.5-1 5-1M-5-7-9-7Q-9.5-1-5-1M0 3 0 9M-4 9 4 9"},
    {Icon::Shield, "M0-9.5Q4-7 8-7L8 0Q8 6.5 0 9.5Y M-3.5 0-1 2.5 3.5-2.5"},
    {Icon::Warning, "M0-9Q1-9 1.8-7.5L9.5 6Q10.5 8.5 8 8.5Y M0-3 0 1.5", "O0 5 1.3"},
    {Icon::People, "O-3.5-4.5 3.5 M-10 8C-10 0 3 0 3 8M4-8C8.5-7.5 8.5-1.5 4-1M6.5 2.5Q10 4 10 8"},
    {Icon::Print, "M-5-4-5-9 5-9 5-4M-5 5-9 5-9-2Q-9-4-7-4L7-4Q9-4 9-2L9 5 5 5 R-5 1 10 8 .5"},
    {Icon::Expand, "M-8-3-8-8-3-8M3-8 8-8 8-3M8 3 8 8 3 8M-3 8-8 8-8 3"},
    {Icon::Erase, "M-4-7 8-7Q10-7 10-5L10 5Q10 7 8 7L-4 7-10.5 0Z M-.5-3 5.5 3M5.5-3-.5 3"},
});

}  // namespace

void draw_icon(Canvas& canvas, Rect area, Icon icon, Colour colour) {
  const Pen pen(canvas, area.centre(), std::min(area.width, area.height) / 24);
  for (const Drawing& drawing : drawings) {
    if (drawing.icon != icon) continue;
    pen.stroke(drawing.lines, 2, colour);
    pen.fill(drawing.fills, colour);
  }
}

}  // namespace chance::ui
