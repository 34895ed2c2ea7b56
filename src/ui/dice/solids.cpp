// Finds each solid's facets from its corners.
#include "ui/dice/solids.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "base/text.hpp"
#include "ui/kit/geometry.hpp"

namespace chance::ui {
namespace {

using Corners = std::vector<Vector>;

constexpr float hair = 0.01F;
constexpr float golden = std::numbers::phi_v<float>;

// With every choice of signs, and with its coordinates in each of their three rotations.
void add_family(Corners& corners, Vector first) {
  for (unsigned signs = 0; signs < 8; ++signs) {
    const auto sign = [signs](unsigned bit) { return (signs & bit) != 0 ? -1.0F : 1.0F; };
    Vector corner = Vector{first.x * sign(1), first.y * sign(2), first.z * sign(4)}.unit();
    for (int turns = 0; turns < 3; ++turns, corner = {corner.y, corner.z, corner.x}) {
      const auto same = [corner](Vector other) { return corner.dot(other) > 1 - hair; };
      if (std::ranges::none_of(corners, same)) corners.push_back(corner);
    }
  }
}

// Two tips and a zigzag between them, at the one height that makes each kite flat.
Corners trapezohedron() {
  const float cos = std::cos(pi / 5);
  const float height = (1 - cos) / (1 + cos);
  Corners corners = {{0, 0, 1}, {0, 0, -1}};
  for (int i = 0; i < 10; ++i) {
    const float angle = static_cast<float>(i) * pi / 5;
    corners.push_back(
        {0.95F * std::cos(angle), 0.95F * std::sin(angle), i % 2 == 0 ? height : -height});
  }
  return corners;
}

Corners corners_of(int sides) {
  if (sides == 10) return trapezohedron();
  Corners corners;
  if (sides == 4 || sides == 12) add_family(corners, {1, 1, 1});
  if (sides == 4) std::erase_if(corners, [](Vector at) { return at.x * at.y * at.z < 0; });
  if (sides == 8) add_family(corners, {1, 0, 0});
  if (sides == 12) add_family(corners, {0, 1 / golden, golden});
  if (sides == 20) add_family(corners, {0, 1, golden});
  return corners;
}

// Its number points at its furthest corner.
Facet facet_through(const Corners& corners, Vector normal) {
  Vector centre;
  for (const Vector corner : corners)
    centre = centre + corner * (1 / static_cast<float>(corners.size()));
  const auto reach = [centre](Vector corner) { return (corner - centre).dot(corner - centre); };
  const Vector down = (centre - std::ranges::max(corners, {}, reach)).unit();
  Facet facet{centre * solid_radius, normal, down.cross(normal), "M"};

  std::vector<Point> points;
  points.reserve(corners.size());
  for (const Vector corner : corners) {
    points.push_back(Point{(corner - centre).dot(facet.right), (corner - centre).dot(down)} *
                     solid_radius);
  }
  std::ranges::sort(points, {}, [](Point point) { return std::atan2(point.y, point.x); });
  for (const Point point : points)
    facet.outline += concat(' ', fixed(point.x, 2), ' ', fixed(point.y, 2));
  facet.outline += 'Z';
  return facet;
}

// A facet is a plane through three corners that has no corner beyond it.
std::vector<Facet> hull_of(const Corners& corners) {
  std::vector<Facet> facets;
  const auto consider = [&](Vector first, Vector second, Vector third) {
    Vector normal = (second - first).cross(third - first).unit();
    if (normal.dot(first) < 0) normal = normal * -1;
    Corners on_plane;
    for (const Vector corner : corners) {
      const float beyond = normal.dot(corner - first);
      if (beyond > hair) return;
      if (beyond > -hair) on_plane.push_back(corner);
    }
    const auto same = [normal](const Facet& known) { return known.normal.dot(normal) > 1 - hair; };
    if (std::ranges::none_of(facets, same)) facets.push_back(facet_through(on_plane, normal));
  };
  for (std::size_t i = 0; i < corners.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      for (std::size_t k = 0; k < j; ++k) consider(corners[i], corners[j], corners[k]);
    }
  }
  return facets;
}

std::vector<Facet> with_first_in_front(std::vector<Facet> facets) {
  const Vector right = facets.front().right;
  const Vector front = facets.front().normal;
  for (Facet& facet : facets) {
    for (Vector* const each : {&facet.centre, &facet.normal, &facet.right}) {
      *each = {each->dot(right), each->dot(front.cross(right)), each->dot(front)};
    }
  }
  return facets;
}

// One large dimple for the number, and rings of small ones behind it.
std::vector<Facet> dimples() {
  std::vector<Facet> facets = {{{0, 0, 0.76F * solid_radius}, {0, 0, 1}, {1, 0, 0}, "O0 0 31"}};
  for (int ring = 0; ring < 5; ++ring) {
    const float slope = 0.93F + 0.46F * static_cast<float>(ring);
    const int count = static_cast<int>(15 * std::sin(slope));
    for (int i = 0; i < count; ++i) {
      const float angle = 2 * pi * (static_cast<float>(i) + static_cast<float>(ring) / 2) /
                          static_cast<float>(count);
      const Vector normal = {std::sin(slope) * std::cos(angle), std::sin(slope) * std::sin(angle),
                             std::cos(slope)};
      facets.push_back({normal * (0.97F * solid_radius),
                        normal,
                        {-std::sin(angle), std::cos(angle), 0},
                        "O0 0 8.5"});
    }
  }
  return facets;
}

}  // namespace

Vector Vector::unit() const { return *this * (1 / std::sqrt(dot(*this))); }

const std::vector<Facet>& facets_of(int sides) {
  constexpr std::array solids = {4, 8, 10, 12, 20};
  static std::array<std::vector<Facet>, solids.size() + 1> known;
  const auto index = static_cast<std::size_t>(std::ranges::find(solids, sides) - solids.begin());
  if (known[index].empty()) {
    known[index] =
        index < solids.size() ? with_first_in_front(hull_of(corners_of(sides))) : dimples();
  }
  return known[index];
}

}  // namespace chance::ui
