// A rule of thumb against each habit. Each can be put to any move, so the solver can say how often
// it is right, and puzzles can be found in which it decides.
#pragma once

#include <array>
#include <span>

#include "games/yahtzee/training/habit.hpp"
#include "games/yahtzee/training/named_rules.hpp"

namespace chance::yahtzee {

enum class Heed : std::uint8_t { Silent, Follows, Breaks };

struct RuleOfThumb {
  // A rule that is right less often in a game is not given for it.
  static constexpr int least_percent = 75;

  Habit habit;
  Message words;
  Heed (*heed)(const Situation& situation, const Move& move);
  // By named_rules: in what share of the positions where it has a say a best move follows it.
  std::array<int, named_rules.size()> percent_right;

  std::string text(const Variant& variant) const;
  // Whether it allows one move, forbids another, and speaks of the best.
  bool has_a_say(const Situation& situation, std::span<const RankedMove> ranking) const;
};

std::span<const RuleOfThumb> rules_of_thumb();

// Null for playing to win, which depends on the rival's card.
const RuleOfThumb* rule_against(Habit habit, RuleSet rules);

}  // namespace chance::yahtzee
