// What a keep goes for. A goal is a fact about the dice, so its chance is the one that a player can
// work out on paper: that of someone who spends the rolls left on nothing else.
#pragma once

#include <functional>
#include <optional>

#include "games/yahtzee/coach/forecast.hpp"

namespace chance::yahtzee {

inline constexpr BoxSet straights = BoxSet::of(Box::SmallStraight).with(Box::LargeStraight);

// The boxes that take all five dice, or nearly: rolling on could only spoil them.
bool is_pattern(const Variant& variant, Box box);

using DiceTest = std::function<bool(const Frequencies& dice)>;

struct Goal {
  enum class Kind : std::uint8_t { LowerBox, AnyStraight, ExtraFiveAlike, UpperBonus, Several };

  struct Aim {
    Kind kind = Kind::LowerBox;
    Box box = {};   // the lower one, or the upper one of whose face there are to be several
    int count = 0;  // at least so many

    bool operator==(const Aim&) const = default;
  };

  Aim aim;
  BoxSet boxes;  // where it pays
  DiceTest met_by;
};

// The chance of ending with dice that pass, after a keep.
double chance_of(const DiceTest& passes, const Situation& situation, const Move& keep);

constexpr bool is_certain(double chance) { return chance > 1 - 1e-9; }

// What a player would say that a keep is for, or else the goal that brings most of its good
// endings. Nothing for a box, or if none stands out.
std::optional<Goal> goal_of(const Situation& situation, const Forecast& turn);

}  // namespace chance::yahtzee
