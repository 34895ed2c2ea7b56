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

// The share of the runs, each of so many successive games, whose skill number is within its margin
// of the true average.
double coverage(yahtzee::RuleSet rules, std::span<const double> losses, std::size_t run,
                double average);

}  // namespace chance::test
