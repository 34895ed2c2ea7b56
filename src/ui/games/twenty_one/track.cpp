// Each number is a stop on a road that turns back at the end of every row.
#include "ui/games/twenty_one/track.hpp"

#include <algorithm>
#include <cmath>

#include "base/message.hpp"
#include "base/text.hpp"
#include "ui/play/board.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"

namespace chance::ui {
namespace {

using twenty_one::last_number;

class Road {
 public:
  explicit Road(Rect area) {
    constexpr float widest_cell = 160;
    const Rect room = area.cell(0, columns, rows);
    cell_ = std::min({room.width, room.height, widest_cell});
    constexpr float most_stretch = 1.6F;
    grid_ = area.centred(cell_ * most_stretch * columns, cell_ * most_stretch * rows);
  }

  float radius() const { return cell_ * 0.39F; }
  Font font() const {
    if (cell_ >= 84) return font::title;
    return cell_ >= 56 ? font::heading : font::body.bold();
  }

  Point stop(int number) const {
    const int row = (number - 1) / columns;
    const int along = (number - 1) % columns;
    const int column = row % 2 == 0 ? along : columns - 1 - along;
    return grid_.cell(row * columns + column, columns, rows).centre();
  }

  // Also between two stops.
  Point at(float number) const {
    const int from = static_cast<int>(number);
    const Point next = stop(std::min(from + 1, last_number));
    return stop(from) + (next - stop(from)) * (number - std::floor(number));
  }

  Rect square(int number) const { return Rect::around(stop(number), cell_, cell_); }

 private:
  static constexpr int columns = 7;
  static constexpr int rows = 3;
  static_assert(columns * rows == last_number, "no number is left alone in a row");

  float cell_ = 0;
  Rect grid_;
};

void draw_road(Canvas& canvas, const Road& road, float reached) {
  for (int number = 1; number < last_number; ++number) {
    const Point from = road.stop(number);
    canvas.line(from, road.stop(number + 1), colour::chrome, road.radius() * 0.6F);
    if (static_cast<float>(number) >= reached) continue;
    const Point to = road.at(std::min(reached, static_cast<float>(number + 1)));
    canvas.line(from, to, colour::text_muted, road.radius() * 0.16F);
  }
}

// A raised counter.
void draw_stop(Ui& ui, const Road& road, int number, Colour face, Colour ink) {
  Canvas& canvas = ui.canvas();
  const Point centre = road.stop(number);
  const float radius = road.radius();
  canvas.disc(centre + Point{0, radius * 0.12F}, radius, mix(face, colour::black, 0.35F));
  canvas.disc(centre, radius, face);
  canvas.ring(centre, radius, mix(face, colour::black, 0.35F).faded(0, 1));
  const Font font = {
      std::clamp(std::floor(radius * 1.15F), road.font().size, ui.enlarged(road.font()).size),
      Weight::Bold};
  canvas.centred_text(centre, concat(number), font, ink);
}

void draw_stops(Ui& ui, const Road& road, const Track& track, float reached) {
  const twenty_one::State& state = track.state;
  for (int number = 1; number <= last_number; ++number) {
    const auto said = std::find(state.said.begin(), state.said.end(), number);
    if (number == last_number) {
      draw_stop(ui, road, number, colour::red, colour::white);
    } else if (static_cast<float>(number) > reached + 0.3F) {
      draw_stop(ui, road, number, colour::control, colour::text);
    } else if (said != state.said.end()) {
      const int seat = state.speaker(static_cast<std::size_t>(said - state.said.begin()));
      draw_stop(ui, road, number, seat_face(app::original_seat(track.record, seat)), colour::ink);
    } else {
      ui.canvas().disc(road.stop(number), road.radius() * 0.3F, colour::text_muted);
    }
  }
}

bool offer_step(Ui& ui, const Road& road, const Track& track, int step) {
  const int number = track.state.number() + step;
  const Interaction touch = ui.add({.role = Role::Button,
                                    .id = concat("say-", step),
                                    .name = tr("Say {number}", number),
                                    .rect = road.square(number),
                                    .floating = true});
  Canvas& canvas = ui.canvas();
  const bool loses = number == last_number;
  draw_stop(ui, road, number, touched(loses ? colour::red : colour::chosen, touch),
            loses ? colour::white : colour::on_chosen);
  if (step == track.advised_step)
    canvas.ring(road.stop(number), road.radius() * 1.2F, colour::gold_mark, 3);

  const Point corner = road.stop(number) + Point{0.7F, -0.7F} * (road.radius() + space::small);
  const Font font = (ui.is_roomy() ? font::body : font::caption).bold();
  const Rect badge = Rect::around(corner, font.size * 2.2F, font.size * 1.5F);
  canvas.fill(badge, colour::chrome, badge.height / 2);
  canvas.outline(badge, colour::line, badge.height / 2);
  canvas.centred_text(corner, concat('+', step), font, colour::text);
  return touch.activated;
}

}  // namespace

std::optional<int> draw_track(Ui& ui, Rect area, const Track& track) {
  const twenty_one::State& state = track.state;
  const Road road(area);
  const float reached =
      ui.motion().approach("pawn", static_cast<float>(std::max(1, state.number())));
  ui.add({.role = Role::Image,
          .name = tr("The current number is: {number}", state.number()),
          .rect = area});
  draw_road(ui.canvas(), road, reached);
  draw_stops(ui, road, track, reached);
  ui.canvas().ring(road.at(reached), road.radius() * 1.2F, colour::text, 3);

  std::optional<int> tapped;
  if (!track.offers_steps) return tapped;
  const auto group = row_group(ui, area);
  for (const twenty_one::Move& move : twenty_one::TwentyOne::legal_moves(state)) {
    if (offer_step(ui, road, track, move.number)) tapped = move.number;
  }
  return tapped;
}

}  // namespace chance::ui
