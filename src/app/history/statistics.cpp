// Wins, streaks, bests and means.
#include "app/history/statistics.hpp"

#include <algorithm>
#include <map>
#include <ranges>

namespace chance::app {

std::string usual_player(std::span<const Summary* const> games, std::string_view game) {
  std::map<std::string, std::size_t> played;
  std::string usual;
  for (const Summary* summary : std::views::reverse(games)) {
    if (summary->game != game || !summary->counts()) continue;
    for (const Summary::Seat& seat : summary->seats) {
      if (!seat.is_bot && !seat.elsewhere) ++played[seat.name];
    }
    for (const Summary::Seat& seat : summary->seats) {
      if (!seat.is_bot && played[seat.name] > played[usual]) usual = seat.name;
    }
  }
  return usual;
}

Statistics statistics_of(std::span<const Summary* const> games, std::string_view game) {
  const std::string usual = usual_player(games, game);
  Statistics statistics;
  double total = 0;
  int scored = 0;
  int streak = 0;
  for (const Summary* summary : games) {
    if (summary->game != game || !summary->counts()) continue;
    const Summary::Seat* const player = summary->player(usual);
    const bool won = summary->winner() == player;
    ++statistics.played;
    const bool was_there = player->attendance == Attendance::Whole;
    if (summary->is_contest() && (won ? summary->is_unaided() : was_there)) {
      ++statistics.contests;
      statistics.wins += won ? 1 : 0;
    }
    const bool whole = was_there && !summary->has(Summary::Mark::Conceded);
    total += whole ? player->score : 0;
    scored += whole ? 1 : 0;
    if (!summary->may_set_best()) continue;

    if (summary->is_contest() && (won || was_there)) streak = won ? streak + 1 : 0;
    statistics.longest_streak = std::max(statistics.longest_streak, streak);
    // Of equal scores, the earlier one set the best.
    if (whole && player->score >= statistics.best_score) {
      statistics.best_score = player->score;
      statistics.best = summary;
    }
  }
  if (scored > 0) statistics.mean_score = total / scored;
  return statistics;
}

}  // namespace chance::app
