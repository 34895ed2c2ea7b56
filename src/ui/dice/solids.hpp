// The shapes of dice with 4, 8, 10, 12 and 20 sides.
#pragma once

#include <string>
#include <vector>

namespace chance::ui {

// X runs right and Y down, as on the screen, and Z towards the viewer.
struct Vector {
  float x = 0;
  float y = 0;
  float z = 0;

  Vector operator+(Vector other) const { return {x + other.x, y + other.y, z + other.z}; }
  Vector operator-(Vector other) const { return *this + other * -1; }
  Vector operator*(float factor) const { return {x * factor, y * factor, z * factor}; }
  float dot(Vector other) const { return x * other.x + y * other.y + z * other.z; }
  Vector cross(Vector other) const {
    return {y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x};
  }
  Vector unit() const;
};

struct Facet {
  Vector centre;
  Vector normal;
  Vector right;         // along the line of its number
  std::string outline;  // a path about its centre
};

// Its corners are about this far from its middle.
inline constexpr float solid_radius = 50;

// The first facet faces the viewer, upright. Any other number of sides gets the dimples of a ball.
const std::vector<Facet>& facets_of(int sides);

}  // namespace chance::ui
