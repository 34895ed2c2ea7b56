// The shapes and colours of the four suits.
#pragma once

#include "games/cards/card.hpp"
#include "ui/art/pen.hpp"

namespace chance::ui {

Colour suit_colour(Suit suit, bool four_colour);

// Centred on the pen's origin, and `height` units tall.
void draw_suit(const Pen& pen, Suit suit, float height, Colour colour);

}  // namespace chance::ui
