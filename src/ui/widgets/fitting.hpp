// Choosing a size and lines for text. A font from the theme is the text's usual size: it is drawn
// larger, as far as its room allows, for a player who has asked for that, and smaller where it
// must.
#pragma once

#include <string_view>
#include <vector>

#include "ui/kit/ui.hpp"

namespace chance::ui {

// Layouts are sums of fractions, and may fall short by a hair.
inline constexpr float fit_tolerance = 0.5F;
// The least of their width that letters keep, where the smallest size is too wide.
inline constexpr float narrowest_letters = 0.85F;
// In ems: the least from one line to the next.
inline constexpr float tightest_leading = 1.15F;

// The room that text would like, at the player's size. Canvas::text_width() and
// Font::line_height() give what it needs at its usual size.
float wanted_width(Ui& ui, std::string_view text, Font font);
float wanted_line_height(const Ui& ui, Font font);

// Lines that break at spaces and at '\n', in exactly this font. A word wider than `width` breaks
// after its hyphens, or else gets a line of its own.
std::vector<std::string_view> wrap(Ui& ui, float width, std::string_view text, Font font);
// As many lines as wrap() gives, broken between phrases where that takes no more.
std::vector<std::string_view> paragraph_lines(Ui& ui, float width, std::string_view text,
                                              Font font);

// The largest font in which the text fits on one line, or on two if that is much larger. The
// smallest one if none does.
Font label_font_for(Ui& ui, Rect room, std::string_view text, Font usual);
// The two lines, as even as they can be; only one if that fits, or if two would not.
std::vector<std::string_view> label_lines(Ui& ui, Rect room, std::string_view text, Font font);

// The largest font in which the text can be wrapped into `room`, or else the smallest one.
Font paragraph_font_for(Ui& ui, Rect room, std::string_view text, Font usual);
// From one line to the next, where there is room.
float leading(Font font, Font usual);

}  // namespace chance::ui
