// Where a roll may go and what it earns there, bonuses and jokers included.
#pragma once

#include <optional>
#include <string>

#include "games/yahtzee/variants/list.hpp"

namespace chance::yahtzee {

inline constexpr int upper_target = 63;
inline constexpr int most_upper = dice_count * (1 + 2 + 3 + 4 + 5 + 6);

// All that the rest of a game depends on in a scorecard.
struct Standing {
  BoxSet open = all_boxes;
  int upper = 0;                // the total of the upper boxes
  bool yahtzee_scored = false;  // the Yahtzee box holds 50

  // That of an empty card.
  static Standing opening(RuleSet rules) { return {variant_of(rules).boxes}; }

  // The standing once `points` are written in an open box.
  constexpr Standing after(Box box, int points) const {
    return {open.without(box), is_upper(box) ? upper + points : upper,
            box == Box::Yahtzee ? points > 0 : yahtzee_scored};
  }

  // The upper bonus if writing `points` in a box is what earns it; otherwise 0.
  int upper_bonus_for(RuleSet rules, Box box, int points) const {
    const bool earns = is_upper(box) && upper < upper_target && upper + points >= upper_target;
    return earns ? variant_of(rules).upper_bonus : 0;
  }

  // What five alike would earn on top of their box.
  int yahtzee_bonus(RuleSet rules) const {
    return yahtzee_scored ? variant_of(rules).extra_bonus : 0;
  }

  bool operator==(const Standing&) const = default;
};

// Refuses a standing that no scorecard has, such as 7 upper points with only Twos filled.
Status check_standing(RuleSet rules, const Standing& standing);

// Whether the upper boxes that are not open can add up to `total`.
bool is_possible_upper(BoxSet open, int total);

// The most that the open upper boxes can still add.
int most_upper_to_come(BoxSet open);

// The boxes that a roll may go in, and whether it is a joker there.
struct Placing {
  BoxSet boxes;
  bool joker = false;
};

Placing placing(RuleSet rules, const Standing& standing, const Frequencies& dice);

// What a roll earns in one box.
struct Award {
  int points = 0;  // written in the box
  int upper_bonus = 0;
  int yahtzee_bonus = 0;

  int total() const { return points + upper_bonus + yahtzee_bonus; }
  bool operator==(const Award&) const = default;
};

// Nothing if the roll may not go in that box.
std::optional<Award> preview(RuleSet rules, const Standing& standing, const Frequencies& dice,
                             Box box);

// For an extra Yahtzee, a sentence or two on what it earns and where it may go; otherwise empty.
std::string explain_extra_yahtzee(RuleSet rules, const Standing& standing, const Frequencies& dice);

}  // namespace chance::yahtzee
