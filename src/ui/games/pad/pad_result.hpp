// The end of a game on the pad: who won, the wins of the evening, and Rematch.
#pragma once

#include "ui/games/pad/pad_view.hpp"
#include "ui/play/open_game.hpp"

namespace chance::ui {

// In the room that the keys had.
void draw_pad_result(OpenGame& game, Rect rect, const PadView& view);

// Cuts its room from `area`: beside the card, or on an upright screen under it, where the card can
// `spare` only so much.
void cut_pad_result(OpenGame& game, Rect& area, float spare, const PadView& view);

}  // namespace chance::ui
