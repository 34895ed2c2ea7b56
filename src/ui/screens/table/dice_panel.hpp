// The table's five dice, the Roll button and the box that names the result.
#pragma once

#include "ui/screen.hpp"

namespace chance::ui {

// The least heights of the panel on a phone: with a heading and Roll on a line of its own, and not.
inline constexpr float dice_panel_height = 236;
inline constexpr float compact_dice_panel_height = 144;

void dice_panel(Ui& ui, const app::Table& table, Rect rect);

}  // namespace chance::ui
