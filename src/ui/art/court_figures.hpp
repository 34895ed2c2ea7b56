// The jack, the queen and the king.
#pragma once

#include "games/cards/card.hpp"
#include "ui/art/pen.hpp"

namespace chance::ui {

// A double-headed figure in its frame, 56 units wide and 116 tall, in the colour of its suit.
void draw_court_figure(const Pen& card_pen, Card card, Colour suit_ink);

}  // namespace chance::ui
