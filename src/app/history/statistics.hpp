// What a player's finished games of one kind add up to.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "app/history/summary.hpp"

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

// Whoever has played `game` most, and of equals the first to have sat down. A rematch changes the
// seats, so a seat cannot say whose device this is.
std::string usual_player(std::span<const Summary* const> games, std::string_view game);

// Of the usual player, or in a game without them the first person. `games` are newest first. Only
// those that count are taken.
Statistics statistics_of(std::span<const Summary* const> games, std::string_view game);

}  // namespace chance::app
