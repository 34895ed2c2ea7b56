// The pictures on the tiles of the Games menu.
#pragma once

#include <string_view>

#include "ui/kit/geometry.hpp"

namespace chance::ui {

class Canvas;

inline constexpr float game_picture_aspect = 1.5F;  // width / height

// `id` is yahtzee, war, lottery, word, 21, advisor, daily or exit; another draws nothing. The
// picture has no background of its own, and is centred in `area`.
void draw_game_picture(Canvas& canvas, Rect area, std::string_view id);

}  // namespace chance::ui
