// Where a roll may go and what it earns there, bonuses and jokers included.
//
// An extra Yahtzee is five alike once the Yahtzee box is filled, with 50 or with 0. The four rule
// sets differ only in what they do with one.
#pragma once

#include <optional>
#include <string>

#include "games/yahtzee/rules/box.hpp"

namespace chance::yahtzee {

enum class RuleSet : std::uint8_t {
  Forced,  // official: its own upper box if open; else a lower box, as a joker; else an upper 0
  Free,    // any open box; a joker only once its own upper box is filled
  Bonus,   // earns the 100, but is never a joker
  None,    // no 100 and no joker
};

// Indexed by RuleSet.
inline constexpr std::array<std::string_view, 4> rule_set_ids = {"forced", "free", "bonus", "none"};

std::string_view rule_set_id(RuleSet rules);
Result<RuleSet> parse_rule_set(std::string_view id);

inline constexpr int upper_target = 63;
inline constexpr int most_upper = dice_count * (1 + 2 + 3 + 4 + 5 + 6);
inline constexpr int upper_bonus_points = 35;
inline constexpr int yahtzee_bonus_points = 100;

// All that the rest of a game depends on in a scorecard.
struct Standing {
  BoxSet open = all_boxes;
  int upper = 0;                // the total of the upper boxes
  bool yahtzee_scored = false;  // the Yahtzee box holds 50

  // The standing once `points` are written in an open box.
  constexpr Standing after(Box box, int points) const {
    return {open.without(box), is_upper(box) ? upper + points : upper,
            box == Box::Yahtzee ? points > 0 : yahtzee_scored};
  }

  // The upper bonus if writing `points` in a box is what earns it; otherwise 0.
  constexpr int upper_bonus_for(Box box, int points) const {
    const bool earns = is_upper(box) && upper < upper_target && upper + points >= upper_target;
    return earns ? upper_bonus_points : 0;
  }

  // What five alike would earn on top of their box.
  constexpr int yahtzee_bonus(RuleSet rules) const {
    return yahtzee_scored && rules != RuleSet::None ? yahtzee_bonus_points : 0;
  }

  bool operator==(const Standing&) const = default;
};

// Refuses a standing that no scorecard has, such as 7 upper points with only Twos filled.
Status check_standing(const Standing& standing);

// Whether the upper boxes that are not open can add up to `total`.
bool is_possible_upper(BoxSet open, int total);

// The most that the open upper boxes can still add.
int most_upper_to_come(BoxSet open);

// The boxes that a roll may go in, and whether it is a joker there.
struct Placing {
  BoxSet boxes;
  bool joker = false;
};

Placing placing(RuleSet rules, BoxSet open, const Frequencies& dice);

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
