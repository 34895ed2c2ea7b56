// Playing cards: faces, backs and piles.
#pragma once

#include "games/cards/card.hpp"
#include "ui/kit/geometry.hpp"

namespace chance::ui {

class Canvas;

inline constexpr float card_aspect = 5.0F / 7;  // width / height

// How much of a card must stay uncovered, from its left or from its top, to show rank and suit.
inline constexpr float card_index_width = 0.36F;
inline constexpr float card_index_height = 0.5F;

struct CardLook {
  Card card;
  float face_up = 1;  // 0 shows the back and 1 the face; between them the card is turning over
  float angle = 0;    // in radians, clockwise
  bool four_colour = false;
};

// Draws the largest card that fits in `area`. A small one has a simpler face with a larger index.
void draw_card(Canvas& canvas, Rect area, CardLook look);

// The place of one of `count` cards that overlap in a row, as large as `area` lets their indexes
// show.
Rect fan_place(Rect area, int index, int count);

// A face-down stack whose top card lies where draw_card would put it; an outline if it is empty.
// A full deck reaches a twelfth of its width beyond, to the right and below.
void draw_pile(Canvas& canvas, Rect area, int count);

}  // namespace chance::ui
