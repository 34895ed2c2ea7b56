// Measuring content by drawing it.
#include "ui/widgets/flow.hpp"

#include <algorithm>
#include <cmath>

#include "ui/widgets/panels.hpp"

namespace chance::ui {

float Flow::draw(Ui& ui, Rect place, const Body& body) {
  constexpr float endless = 1e5F;
  Rect room{place.x, place.y, place.width, endless};
  body(room);
  const float used = room.y - place.y;
  if (std::abs(std::exchange(height_, used) - used) > 1) ui.motion().redraw();
  return used;
}

void Flow::scroll(Ui& ui, std::string id, Rect area, const Body& body) {
  // Whatever comes last has left a gap after itself.
  const auto inside = ui.scroll(std::move(id), "", area, height_ - ui.gap());
  draw(ui, inside.content, body);
}

void Flow::panel(Ui& ui, Rect& room, std::string_view heading, const Body& body) {
  const float around = 2 * ui.padding() + (heading.empty() ? 0 : space::huge + ui.gap());
  const auto inside = ui::panel(ui, {room.x, room.y, room.width, around + height_}, heading);
  room.cut_top(around + draw(ui, inside.content, body), ui.gap());
}

void flow_columns(Ui& ui, Rect& room, float first_share, const Flow::Body& first,
                  const Flow::Body& second) {
  constexpr float two_column_width = 860;
  if (room.width < two_column_width) {
    first(room);
    second(room);
    return;
  }
  Rect right = room;
  Rect left = right.cut_left(room.width * first_share, ui.gap());
  first(left);
  second(right);
  room.cut_top(std::max(left.y, right.y) - room.y);
}

}  // namespace chance::ui
