#include "ui/art/die_art.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "ui/art/pen.hpp"
#include "ui/art/shaders.hpp"
#include "ui/kit/canvas.hpp"

namespace chance::ui {
namespace {

constexpr float least_shaded_size = 28;  // below it, plain pips are easier to count
constexpr float viewing_tilt = 0.2F;     // shows a little of the side nearest the player

enum class Axis : std::uint8_t { X, Y, Z };

void turn(DiePose& pose, Axis axis, float radians) {
  const int first = (static_cast<int>(axis) + 1) % 3;
  const int second = (first + 1) % 3;
  const float cos = std::cos(radians);
  const float sin = std::sin(radians);
  for (int start = 0; start < 9; start += 3) {
    const float a = pose.axes[start + first];
    const float b = pose.axes[start + second];
    pose.axes[start + first] = a * cos - b * sin;
    pose.axes[start + second] = a * sin + b * cos;
  }
}

// From -1 to 1, unrelated for different variants and traits. It is for looks, never for luck.
float quirk(int variant, int trait) {
  std::uint32_t bits = (static_cast<std::uint32_t>(variant) * 8U + trait) * 0x9e3779b1U;
  bits = (bits ^ (bits >> 15U)) * 0x85ebca6bU;
  return static_cast<float>(bits >> 16U) / 32768 - 1;
}

float resting_angle(int variant) { return variant == 0 ? 0 : 0.1F * quirk(variant, 0); }

// Three hops, each lower and shorter than the one before.
float height(float tumble) {
  const auto hop = [tumble](float start, float end, float peak) {
    const float part = (tumble - start) / (end - start);
    return 4 * peak * part * (1 - part);
  };
  return std::max({hop(0, 0.46F, 1), hop(0.46F, 0.74F, 0.32F), hop(0.74F, 0.9F, 0.08F), 0.0F});
}

void draw_flat(const Pen& pen, Face face) {
  constexpr std::array<std::string_view, face_count + 1> pips = {
      "",
      "O0 0 13",
      "O-24-24 10 O24 24 10",
      "O-24-24 10 O0 0 10 O24 24 10",
      "O-24-24 10 O24-24 10 O-24 24 10 O24 24 10",
      "O-24-24 10 O24-24 10 O0 0 10 O-24 24 10 O24 24 10",
      "O-22-26 10 O22-26 10 O-22 0 10 O22 0 10 O-22 26 10 O22 26 10",
  };
  pen.stroke("R-48.5-50.5 97 101 20.5", 3, colour::edge);
  pen.fill("R-48-44 96 94 20", Colour::hex(0xa9a18a));
  pen.fill("R-48-50 96 94 20", colour::white, colour::paper_shade);
  pen.at(0, -3).fill(pips[face], face == 1 ? colour::red : colour::ink);
}

}  // namespace

DiePose die_pose(Rect area, DieLook look) {
  const float tumble = std::clamp(look.tumble, 0.0F, 1.0F);
  const float size = std::min(area.width, area.height);
  DiePose pose{.axes = {1, 0, 0, 0, 1, 0, 0, 0, 1},
               .lift = height(tumble) * (0.85F + 0.15F * quirk(look.variant, 1)),
               .opacity = look.opacity,
               .blank = look.face == 0};

  if (look.face == 2 || look.face == 5) turn(pose, Axis::Y, look.face == 2 ? -pi / 2 : pi / 2);
  if (look.face == 3 || look.face == 4) turn(pose, Axis::X, look.face == 3 ? pi / 2 : -pi / 2);
  if (look.face == 6) turn(pose, Axis::Y, pi);

  // The throw is worked backwards from where it ends, so the die always lands on its value.
  const float to_go = (1 - tumble) * (1 - tumble);
  const float rocking = 0.5F * tumble * tumble * (1 - tumble) * std::sin(5 * pi * tumble);
  const float heading = 0.9F * quirk(look.variant, 2);
  turn(pose, Axis::Z, 2.5F * quirk(look.variant, 3) * to_go - heading);
  turn(pose, Axis::X, (8.5F + 1.5F * quirk(look.variant, 4)) * to_go + rocking);
  turn(pose, Axis::Z, heading + resting_angle(look.variant));
  turn(pose, Axis::X, viewing_tilt);

  const Point ground = area.centre() + Point{quirk(look.variant, 5), 0} * (0.1F * size * pose.lift);
  pose.half_side = size * 0.45F * (1 - 0.1F * std::min(4 * to_go, 1.0F) + 0.06F * pose.lift);
  pose.centre = ground - Point{0, 0.26F * size * pose.lift};
  pose.shadow = ground + Point{0.025F, 0.075F} * size;
  return pose;
}

void draw_die(Canvas& canvas, Rect area, DieLook look) {
  assert(look.face <= face_count);
  const float size = std::min(area.width, area.height);
  const DiePose pose = die_pose(area, look);
  if (canvas.shaders() != nullptr && size >= least_shaded_size) {
    canvas.shaders()->die(canvas, pose);
    return;
  }
  const float to_go = 1 - ease_out(std::clamp(look.tumble, 0.0F, 1.0F));
  const Pen pen(canvas, pose.centre, size / 100);
  draw_flat(pen.turned(resting_angle(look.variant) - 2 * pi * to_go).faded(look.opacity),
            to_go > 0.1F ? Face{0} : look.face);
}

}  // namespace chance::ui
