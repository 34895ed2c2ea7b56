// One throw of any dice. Each die that is not held is 1 + below(sides), from left to right. Then
// the dice that explosions add are drawn, in the order of the dice that exploded.
#pragma once

#include <cstdint>
#include <vector>

#include "core/random.hpp"
#include "games/dice/expression.hpp"

namespace chance::dice {

struct Die {
  enum class Worth : std::uint8_t { Face, Dropped, Success, Failure };

  int term = 0;   // its index in the expression
  int value = 0;  // its face; if it exploded, the sum of all its faces
  Worth worth = Worth::Face;

  bool operator==(const Die&) const = default;
};

struct Throw {
  std::vector<Die> dice;   // one for each die of the expression, held or not
  std::vector<int> drawn;  // every face that was thrown, in the order of the draws
  int total = 0;

  bool operator==(const Throw&) const = default;
};

Throw throw_dice(const Expression& expression, ByteSource& source, const Held& held = {});

// The same, in the memory of an earlier throw.
void throw_again(Throw& thrown, const Expression& expression, ByteSource& source,
                 const Held& held = {});

// How often a die of this value has exploded: 15 on a d6 is 6, 6 and 3.
constexpr int explosions(int value, int sides) { return (value - 1) / sides; }

}  // namespace chance::dice
