// Placing the pieces of an emblem.
#include "ui/art/emblem.hpp"

#include "ui/art/card_art.hpp"
#include "ui/art/coin_art.hpp"
#include "ui/art/die_art.hpp"

namespace chance::ui {

Emblem::Emblem(Canvas& canvas, Rect area)
    : canvas_(&canvas), centre_(area.centre()), scale_(area.fitted(1.5F).height / 100) {}

void Emblem::die(Point at, float size, Face face, int variant) const {
  draw_die(*canvas_, square(at, size), {.face = face, .variant = variant});
}

void Emblem::card(Point at, Card card, float angle) const {
  draw_card(*canvas_, square(at, 82), {.card = card, .angle = angle});
}

void Emblem::coin(Point at, float size, int side) const {
  draw_coin(*canvas_, square(at, size), {.side = side});
}

Rect Emblem::square(Point at, float size) const {
  return Rect::around(centre_ + at * scale_, size * scale_, size * scale_);
}

}  // namespace chance::ui
