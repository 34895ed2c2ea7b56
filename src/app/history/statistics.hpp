// What your finished games of one kind add up to.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "app/history/people.hpp"

namespace chance::app {

struct Statistics {
  int played = 0;
  int contests = 0;  // the games that could be won, less those that were won with help
  int wins = 0;
  int longest_streak = 0;  // of wins, among the games that may set a best
  const Summary* best = nullptr;
  int best_score = 0;
  std::optional<double> mean_score;
};

// Of the games that count, those in which you played.
Statistics statistics_of(const People& people, std::string_view game);

// Your scores in those that you played to the end, newest first.
std::vector<int> your_scores(const People& people, std::string_view game);

}  // namespace chance::app
