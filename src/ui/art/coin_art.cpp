#include "ui/art/coin_art.hpp"

#include <algorithm>
#include <cmath>

#include "ui/art/pen.hpp"

namespace chance::ui {
namespace {

constexpr std::string_view disc = "O0 0 48";

struct Metal {
  Colour bright;
  Colour plain;
  Colour dark;
  Colour digit;
};

constexpr Metal gold = {Colour::hex(0xffeaa6), colour::gold_face, colour::gold_dark,
                        Colour::hex(0x5e3f05)};
constexpr Metal silver = {Colour::hex(0xf7fafc), Colour::hex(0xc6d0d8), Colour::hex(0x7f8c98),
                          Colour::hex(0x36424e)};

void draw_side(const Pen& pen, const Metal& metal, std::string_view digit) {
  pen.fill("O0 0 49.2", metal.dark.faded(0, 1));
  pen.fill(disc, metal.bright, mix(metal.plain, metal.dark, 0.35F));
  pen.fill("O0 0 41", metal.dark, metal.bright);
  pen.fill("O0 0 39", mix(metal.plain, metal.bright, 0.45F), metal.plain);
  if (pen.detail() > 0.55F) {
    constexpr int beads = 28;
    for (int bead = 0; bead < beads; ++bead) {
      pen.turned(2 * pi * static_cast<float>(bead) / beads).fill("O0 34 1.2", metal.dark);
    }
  }
  pen.at(0, 1.5F).letters(digit, 42, 50, metal.bright);
  pen.letters(digit, 42, 50, metal.digit);
}

}  // namespace

void draw_coin(Canvas& canvas, Rect area, CoinLook look) {
  const float flip = std::clamp(look.flip, 0.0F, 1.0F);
  const float lift = 4 * flip * (1 - flip);
  const float angle = 5 * pi * (1 - flip) * (1 - flip / 3);  // still to turn
  const float height = std::max(std::abs(std::cos(angle)), 0.03F);
  const bool shows_one = (std::cos(angle) >= 0) == (look.side == 1);
  const Metal& metal = shows_one ? gold : silver;

  const Pen table =
      Pen(canvas, area.centre(), std::min(area.width, area.height) / 100).faded(look.opacity);
  table.at(1, 6).stretched(1, mix(height, 1, 0.4F)).shadow("O0 0 46", 14, 0.4F - 0.25F * lift);

  const Pen pen = table.at(0, -2 - 45 * lift).scaled(1 + 0.1F * lift);
  const float thickness = 4 + 5 * std::abs(std::sin(angle));
  pen.at(0, thickness).stretched(1, height).fill(disc, metal.dark);
  pen.stretched(1, thickness).fill("M48 0 48 1Y", metal.dark);
  draw_side(pen.stretched(1, height), metal, look.marks[shows_one ? 1 : 0]);
}

}  // namespace chance::ui
