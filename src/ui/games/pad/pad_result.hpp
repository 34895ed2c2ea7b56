// The end of a game on the pad. A wide screen has the result beside the card. On any other it comes
// first, and the card, which can still be corrected, then has only a line of it.
#pragma once

#include "ui/games/pad/pad_view.hpp"
#include "ui/play/open_game.hpp"

namespace chance::ui {

// Who won, every score, and Rematch. Unless it is `beside_card`, it has a way to that, and returns
// whether it has just been taken.
bool draw_pad_result(OpenGame& game, Rect area, bool beside_card);

// Who won, and Rematch, in a strip or a column. Returns whether the whole result is wanted.
bool draw_brief_result(OpenGame& game, Rect rect, const PadView& view);

}  // namespace chance::ui
