// Bots' games beside the solver, for what is claimed of the skill number and the rules of thumb.
#pragma once

#include <span>
#include <vector>

#include "games/yahtzee/coach/bots.hpp"

namespace chance::test {

struct RuleTally {
  int positions = 0;  // in which the rule has a say
  int right = 0;

  double percent() const { return 100.0 * right / positions; }
};

struct JudgedGames {
  std::vector<double> scores;
  std::vector<double> losses;
  std::vector<RuleTally> rules;  // by rules_of_thumb(), and only for the Casual bot
};

JudgedGames judged_games(std::string_view level, const yahtzee::Strategy& strategy, int games,
                         std::string_view seed);

double mean_of(std::span<const double> values);

// Of the runs of so many successive games.
struct Coverage {
  double shown = 0;    // the share that have a skill number
  double covered = 0;  // the share of those whose range holds the true average
};

Coverage coverage(yahtzee::RuleSet rules, std::span<const double> losses, std::size_t run,
                  double average);

}  // namespace chance::test
