// The score that a player would average with ordinary luck. A game's score is
//
//   perfect play's average + luck − loss
//
// and luck averages 0 however one plays, so only the mean loss has to be estimated.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "games/yahtzee/rules/yahtzee.hpp"

namespace chance::yahtzee {

inline constexpr std::size_t skill_games = 20;

// In whole points, as it is shown.
struct Skill {
  int score = 0;
  int margin = 0;  // the true average is within this of the score about 95% of the time
  int games = 0;
};

// From the last skill_games of the points lost in each game, oldest first. There is at least one.
Skill skill_of(RuleSet rules, std::span<const double> losses);

// How much better the latest games were played than as many before them: 0 if chance could explain
// the difference, and nothing if there are too few to compare.
std::optional<int> skill_change(std::span<const double> losses);

// What a bot averages when it plays alone.
double average_of_bot(RuleSet rules, std::string_view level);

// The bot whose average is nearest.
std::string_view fitting_rival(RuleSet rules, int score);

}  // namespace chance::yahtzee
