// What a player's finished games of one kind add up to.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "app/history/summary.hpp"

namespace chance::app {

struct Statistics {
  int played = 0;
  int contests = 0;  // the games that could be won, less those that were won with help
  int wins = 0;
  int longest_streak = 0;  // of wins, among the games that may set a best
  const Summary* best = nullptr;
  std::optional<double> mean_score;
};

// `games` are newest first. Only those that count are taken.
Statistics statistics_of(std::span<const Summary* const> games, std::string_view game);

}  // namespace chance::app
