// The kinds of mistake that players repeat.
#pragma once

#include <string_view>

#include "games/yahtzee/coach/review.hpp"

namespace chance::yahtzee {

enum class Habit : std::uint8_t {
  PlaysForPoints,  // good for points, where another move won clearly more often
  StopsEarly,      // a box, where rolling on was better
  RollsOn,         // the reverse
  SpendsChance,    // Chance, where another box was better
  WrongZero,       // a zero, where another box was better
  NeglectsBonus,   // under three dice in an upper box, or three and more put elsewhere
  WrongBox,        // any other choice between boxes
  MissesStraight,  // the best keep drew to a straight, and the one played did not
  ChasesStraight,  // the reverse
  KeepsTwoPairs,   // where other dice were better
  KeepsTooMany,    // the best keep and more
  KeepsTooFew,     // part of the best keep
  WrongDice,       // any other choice between keeps
};

inline constexpr std::size_t habit_count = 13;

// For a mistake: the first of the above that fits.
Habit habit_of(const Decision& decision);

std::string habit_name(Habit habit, const Variant& variant);  // "Stopping too soon"

}  // namespace chance::yahtzee
