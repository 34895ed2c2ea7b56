// The node, the ring and the padlock of a die that can be held.
#include "ui/widgets/held_die.hpp"

#include <algorithm>

#include "base/message.hpp"
#include "base/text.hpp"
#include "ui/art/pen.hpp"

namespace chance::ui {

bool held_die(Ui& ui, Rect place, const HeldDie& die) {
  ui.add({.role = Role::Image, .name = die.name, .rect = place, .look = die.look});
  if (!die.held) return false;

  const Rect ring = place.inset(-place.width * 0.065F);
  const int number = die.index + 1;
  const Interaction touch =
      ui.add({.role = Role::Button,
              .id = concat("hold-", number),
              .name = tr("Hold die {number}, showing {face}", number, die.face),
              .rect = ring,
              .look = "hold",
              .pressed = die.held,
              .floating = true,
              .key = number <= 9 ? concat(number) : ""});
  const float radius = ring.width * 0.24F;
  if (*die.held) {
    ui.canvas().fill(ring, colour::gold_mark.faded(0.25F), radius);
    ui.canvas().outline(ring, colour::gold_mark, radius, place.width < 72 ? 2 : 3);
  } else if (touch.hovered) {
    ui.canvas().fill(ring, colour::text.faded(0.12F), radius);
  }
  return touch.activated;
}

void draw_padlock(Canvas& canvas, Rect place) {
  const float radius = std::clamp(place.width * 0.18F, 6.0F, 14.0F);
  const Pen pen(canvas, {place.x + radius / 5, place.y + radius / 5}, radius / 10);
  pen.fill("O0 0 10", colour::gold_face);
  pen.stroke("M-2.8 0-2.8-3C-2.8-7 2.8-7 2.8-3L2.8 0", 1.7F, colour::ink);
  pen.fill("R-5-1.5 10 7.5 1.5", colour::ink);
}

}  // namespace chance::ui
