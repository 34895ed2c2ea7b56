// The end of a game of Farkle: the winner and every score, and the ways on.
#pragma once

#include "ui/play/open_game.hpp"

namespace chance::ui {

void draw_farkle_ending(OpenGame& game, Rect area);

}  // namespace chance::ui
