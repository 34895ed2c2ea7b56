// The score that a player would average with ordinary luck. A game's score is
//
//   perfect play's average + luck − loss
//
// and luck averages 0 however one plays, so only the mean loss has to be estimated.
#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string_view>

#include "games/yahtzee/rules/yahtzee.hpp"

namespace chance::yahtzee {

inline constexpr std::size_t fewest_skill_games = 3;
inline constexpr std::size_t skill_games = 20;

// Alone, the Champion is the Expert.
inline constexpr auto rated_levels = std::span(bot_levels).first<bot_levels.size() - 1>();

// In whole points, as it is shown. The true average is from `least` to `most` about 95% of the
// time.
struct Skill {
  int score = 0;
  int least = 0;
  int most = 0;
  int games = 0;
};

// What a player who loses so much in a game averages.
int score_with_loss(RuleSet rules, double loss);

// From the last skill_games of the points lost in each game, oldest first. Nothing while they are
// too few, or too uneven, to say anything.
std::optional<Skill> skill_of(RuleSet rules, std::span<const double> losses);

// How many of the latest games are set against as many before them.
constexpr std::size_t trend_games(std::size_t played) { return std::min(played / 2, skill_games); }

// How much better the latest games were played than those before them: 0 if chance could explain
// the difference, and nothing if there are too few to compare.
std::optional<int> skill_change(std::span<const double> losses);

// What a bot averages when it plays alone.
double average_of_bot(RuleSet rules, std::string_view level);

// The bot whose average is nearest.
std::string_view fitting_rival(RuleSet rules, int score);

}  // namespace chance::yahtzee
