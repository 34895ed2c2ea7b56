// Each piece's flight follows from its number, so nothing is kept between frames.
#include "ui/art/confetti.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "ui/art/icons.hpp"
#include "ui/kit/canvas.hpp"

namespace chance::ui {
namespace {

// From 0 to 1. Multiples of an irrational step spread evenly and never line up.
float scatter(int piece, float step) {
  const float turns = static_cast<float>(piece) * step;
  return turns - std::floor(turns);
}

void draw_piece(Canvas& canvas, int piece, Point centre, float spin, float opacity) {
  constexpr std::array colours = {colour::gold_face, colour::chosen,     colour::mint_mark,
                                  colour::gold_mark, colour::coral_face, colour::blue_face};
  const Point half = Point{std::cos(spin), std::sin(spin)} * 5;
  const Colour ink = colours[static_cast<std::size_t>(piece) % colours.size()];
  canvas.line(centre - half, centre + half, ink.faded(opacity),
              2 + 4 * std::abs(std::sin(spin * 1.3F)));
}

}  // namespace

void draw_confetti(Canvas& canvas, Rect area, Point origin, float progress) {
  constexpr int pieces = 90;
  if (progress <= 0 || progress >= 1) return;
  const float burst = ease_out(std::min(1.0F, progress * 2.5F));
  const float opacity = std::min(1.0F, (1 - progress) * 4);
  for (int piece = 0; piece < pieces; ++piece) {
    const float heading = 2 * pi * scatter(piece, 0.618034F);
    const float reach = burst * (0.15F + 0.85F * scatter(piece, 0.414214F));
    const float weight = 0.4F + 0.6F * scatter(piece, 0.732051F);
    const Point centre =
        origin +
        Point{std::cos(heading) * reach * area.width * 0.6F,
              (std::sin(heading) * reach * 0.35F + weight * progress * progress) * area.height};
    draw_piece(canvas, piece, centre, heading + progress * (8 + 14 * weight), opacity);
  }
}

void draw_trophy(Canvas& canvas, Rect area) {
  constexpr int rays = 12;
  constexpr float room_for_a_piece = 620;  // in square pixels
  const Point centre = area.centre();
  const float radius = area.fitted(1).height / 2;
  for (int ray = 0; ray < rays; ++ray) {
    const float heading = 2 * pi * static_cast<float>(ray) / rays;
    const Point along = Point{std::cos(heading), std::sin(heading)} * radius;
    canvas.line(centre + along * 0.8F, centre + along * (ray % 2 == 0 ? 1 : 0.92F),
                colour::gold_mark, std::max(2.0F, radius / 16));
  }
  canvas.disc(centre, radius * 0.7F, colour::gold_face);
  draw_icon(canvas, Rect::around(centre, radius * 0.9F, radius * 0.9F), Icon::Trophy, colour::ink);

  const Rect strewn = area.inset(space::small);
  const float reach = strewn.width / 2 - radius - space::medium;
  const auto pieces = static_cast<int>(2 * reach * strewn.height / room_for_a_piece);
  for (int piece = 0; piece < pieces; ++piece) {
    const float out = radius + space::medium + reach * scatter(piece, 0.309017F);
    const Point place{centre.x + (piece % 2 == 0 ? out : -out),
                      strewn.y + strewn.height * scatter(piece, 0.707107F)};
    draw_piece(canvas, piece / 2, place, static_cast<float>(piece), 1);
  }
}

}  // namespace chance::ui
