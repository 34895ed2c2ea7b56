// The solids take the cube's own throw, and are drawn facet by facet.
#include "ui/dice/any_die_art.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/message.hpp"
#include "base/text.hpp"
#include "ui/art/coin_art.hpp"
#include "ui/art/die_art.hpp"
#include "ui/art/pen.hpp"
#include "ui/dice/solids.hpp"

namespace chance::ui {
namespace {

// Lengths are in the units of solid_radius.
struct DieStyle {
  int sides;
  Colour colour;
  float scale;   // so that all look about as large
  float lean;    // towards the player, so that a side shows
  float drop;    // centres its outline
  Point number;  // the most width, and the height
};

constexpr std::array die_styles = std::to_array<DieStyle>({
    {4, Colour::hex(0xc4540c), 1.24F, 0.32F, 6, {30, 26}},
    {8, Colour::hex(0x1f63c6), 1.22F, 0, 0, {26, 23}},
    {10, Colour::hex(0x7a3fc0), 1.1F, 0, 0, {28, 22}},
    {12, Colour::hex(0x0b7d8c), 1.06F, 0, 0, {36, 25}},
    {20, Colour::hex(0xc22838), 1.1F, 0, 0, {26, 19}},
    {100, Colour::hex(0x3f4d8f), 0.98F, 0, 0, {50, 27}},
    {0, Colour::hex(0x9c3d74), 0.98F, 0, 0, {50, 27}},  // any other
});

constexpr float least_number_height = 13;  // in pixels
constexpr float least_dimpled_size = 33;
constexpr float least_detailed_size = 64;  // below it, only the number that counts is written

const DieStyle& style_of(int sides) {
  return *std::ranges::find(die_styles.begin(), die_styles.end() - 1, sides, &DieStyle::sides);
}

Facet posed(const Facet& facet, const DiePose& pose, float lean) {
  const auto turned = [&axes = pose.axes, cos = std::cos(lean), sin = std::sin(lean)](Vector at) {
    return Vector{axes[0], axes[1], axes[2]} * at.x +
           Vector{axes[3], axes[4], axes[5]} * (at.y * cos - at.z * sin) +
           Vector{axes[6], axes[7], axes[8]} * (at.y * sin + at.z * cos);
  };
  return {turned(facet.centre), turned(facet.normal), turned(facet.right), {}};
}

// Seen from afar, a facet is only squeezed, along the direction in which it slopes.
Pen pen_on(const Pen& pen, const Facet& facet) {
  const float slope = std::atan2(facet.normal.y, facet.normal.x);
  const Vector level = {-std::sin(slope), std::cos(slope), 0};
  return pen.at(facet.centre.x, facet.centre.y)
      .turned(slope)
      .stretched(facet.normal.z, 1)
      .turned(std::atan2(facet.right.dot(level), facet.right.dot(level.cross(facet.normal))));
}

Colour lit(Colour colour, Vector normal) {
  const float light = normal.dot({-0.35F, -0.55F, 0.76F});
  return light > 0.8F ? mix(colour, colour::white, 0.6F * (light - 0.8F))
                      : mix(colour, colour::black, std::min(0.6F, 0.55F * (0.8F - light)));
}

void draw_solid(Canvas& canvas, Rect area, int sides, AnyDieLook look) {
  const DieStyle& style = style_of(sides);
  const std::vector<Facet>& facets = facets_of(sides);
  const bool ball = std::ssize(facets) != style.sides;
  const DiePose pose = die_pose(area, {1, look.tumble, look.variant});
  const float unit = pose.half_side / 45;
  const float side = std::min(area.width, area.height);
  const bool detailed = side >= least_detailed_size;

  Pen(canvas, pose.shadow, unit)
      .at(0, 14)
      .stretched(1, 0.7F)
      .shadow("O0 0 42", 16, (0.4F - 0.25F * pose.lift) * look.opacity);
  const Pen pen =
      Pen(canvas, pose.centre, unit).at(0, style.drop).scaled(style.scale).faded(look.opacity);
  // On a small die the number outgrows its facet, so that it can still be read.
  const float enlarged = std::clamp(
      least_number_height / (style.number.y * style.scale * side / 100), 1.0F, 36 / style.number.y);
  const Colour rim = mix(style.colour, colour::white, 0.5F);
  if (ball) pen.fill("O0 0 50", rim, mix(style.colour, colour::white, 0.2F));

  const int drawn = ball && side < least_dimpled_size ? 1 : static_cast<int>(facets.size());
  // The rims go first, and a little too large, so that no seam shows between two facets. The front
  // one goes last, as its number may lie over the others.
  for (const bool rims : {true, false}) {
    for (int index = drawn - 1; index >= 0; --index) {
      const Facet facet = posed(facets[index], pose, style.lean);
      if (facet.normal.z < 0.04F || (rims && ball)) continue;
      const Pen on_facet = pen_on(pen, facet);
      if (rims) {
        on_facet.scaled(1.03F).fill(facets[index].outline, lit(rim, facet.normal));
        continue;
      }
      on_facet.scaled(drawn == 1 ? 1.3F : 0.94F)
          .fill(facets[index].outline, lit(style.colour, facet.normal));
      if (index > 0 && (ball || !detailed)) continue;
      // The others fade as it settles, so that there is no doubt which number counts.
      const float strength = index == 0 ? 1 : mix(0.9F, 0.3F, std::clamp(look.tumble, 0.0F, 1.0F));
      const float size = index > 0 ? 0.8F : enlarged;
      on_facet.scaled(size).letters(concat((look.face - 1 + index) % sides + 1), style.number.y,
                                    style.number.x, colour::white.faded(strength));
    }
  }
}

}  // namespace

void draw_any_die(Canvas& canvas, Rect area, const dice::Term& term, AnyDieLook look) {
  if (term.sides == face_count) {
    draw_die(canvas, area, {static_cast<Face>(look.face), look.tumble, look.variant, look.opacity});
  } else if (term.sides == 2) {
    CoinLook coin{look.face - 1, look.tumble, {"1", "2"}, look.opacity};
    // Translators: these two are painted on a coin. One letter from A to Z.
    if (term.is_coins()) coin.marks = {tr_in("tails", "T"), tr_in("heads", "H")};
    draw_coin(canvas, area, coin);
  } else {
    draw_solid(canvas, area, term.sides, look);
  }
}

}  // namespace chance::ui
