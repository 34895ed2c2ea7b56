// Wins, streaks, bests and means.
#include "app/history/statistics.hpp"

#include <algorithm>

namespace chance::app {

Statistics statistics_of(const People& people, std::string_view game) {
  Statistics statistics;
  double total = 0;
  int scored = 0;
  int streak = 0;
  for (const Summary* summary : people.games()) {
    if (summary->game != game || !summary->counts()) continue;
    const Summary::Seat* const player = people.your_seat(*summary);
    if (player == nullptr) continue;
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

std::vector<int> your_scores(const People& people, std::string_view game) {
  std::vector<int> scores;
  for (const Summary* summary : people.games()) {
    if (summary->game != game || !summary->counts() || summary->has(Summary::Mark::Conceded))
      continue;
    const Summary::Seat* const seat = people.your_seat(*summary);
    if (seat != nullptr && seat->attendance == Attendance::Whole) scores.push_back(seat->score);
  }
  return scores;
}

}  // namespace chance::app
