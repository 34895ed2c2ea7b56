// Each piece's flight follows from its number, so nothing is kept between frames.
#include "ui/art/confetti.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "ui/kit/canvas.hpp"

namespace chance::ui {
namespace {

// From 0 to 1. Multiples of an irrational step spread evenly and never line up.
float scatter(int piece, float step) {
  const float turns = static_cast<float>(piece) * step;
  return turns - std::floor(turns);
}

}  // namespace

void draw_confetti(Canvas& canvas, Rect area, Point origin, float progress) {
  constexpr int pieces = 90;
  constexpr std::array colours = {colour::gold_face, colour::chosen,     colour::mint_mark,
                                  colour::gold_mark, colour::coral_face, colour::blue_face};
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
    const float spin = heading + progress * (8 + 14 * weight);
    const Point half = Point{std::cos(spin), std::sin(spin)} * 5;
    const Colour ink = colours[static_cast<std::size_t>(piece) % colours.size()];
    canvas.line(centre - half, centre + half, ink.faded(opacity),
                2 + 4 * std::abs(std::sin(spin * 1.3F)));
  }
}

}  // namespace chance::ui
