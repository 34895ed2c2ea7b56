// Checks of the text in a frame's picture, against what is really painted under it.
#pragma once

#include <string>
#include <vector>

#include "ui/kit/node.hpp"

namespace chance::test {

// What WCAG AA asks.
inline constexpr double least_text_contrast = 4.5;
inline constexpr double least_mark_contrast = 3;

// WCAG 2's ratio, from 1 to 21.
double contrast(ui::Rgba one, ui::Rgba other);
std::string hex_of(ui::Rgba colour);

// Text that is too faint, or runs into other text. The frame must be the last that was built, and
// list its painted text.
std::vector<std::string> painted_faults(const ui::Frame& frame);

}  // namespace chance::test
