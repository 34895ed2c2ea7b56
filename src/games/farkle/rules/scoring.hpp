// What dice of one roll are worth when they are set aside together.
#pragma once

#include <span>
#include <vector>

#include "games/dice/dice.hpp"
#include "games/farkle/rules/house_rules.hpp"

namespace chance::farkle {

inline constexpr int all_dice = 6;

// How many are rolled next when `kept` of `rolled` are set aside: with hot dice, all again.
constexpr int dice_left_after(int rolled, int kept) {
  return kept == rolled ? all_dice : rolled - kept;
}

// The best way to group these dice; 0 unless every one of them scores.
int points_of(const HouseRules& rules, const Frequencies& dice);

struct Group {
  Rule combination;
  std::vector<Face> dice;  // ascending
  int points = 0;
};

struct Scored {
  int points = 0;
  std::vector<Group> groups;  // that make up the points
};

// The same with its parts, or why these dice cannot be set aside.
Result<Scored> score_dice(const HouseRules& rules, std::span<const Face> dice);

struct Keep {
  std::vector<Face> dice;  // ascending
  int points = 0;
};

// Every different choice of dice that scores, the most points first. None is a farkle.
std::vector<Keep> keeps_of(const HouseRules& rules, std::span<const Face> roll);

}  // namespace chance::farkle
