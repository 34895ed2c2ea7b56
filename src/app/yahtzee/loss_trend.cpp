// Filling in the history's figures, one game at a time.
#include "app/yahtzee/loss_trend.hpp"

#include <algorithm>

#include "app/history/people.hpp"
#include "app/play/game_facts.hpp"
#include "games/yahtzee/coach/review.hpp"
#include "games/yahtzee/entry.hpp"

namespace chance::app {

void LossTrend::follow(History& history, Resources& resources) {
  if (listing_ != history.listing()) gather(history);
  if (waiting_) judge_waiting(history, resources);
  // Until the history has loaded, a game that has just ended may not be stored yet.
  if (working() || missing_.empty() || !history.loaded()) return;

  fetching_ = true;
  tried_.push_back(std::move(missing_.back()));
  missing_.pop_back();
  history.fetch(tried_.back(), [this](Result<Match> match) {
    fetching_ = false;
    if (match && match->record().game == game_) waiting_ = *std::move(match);
  });
}

void LossTrend::gather(History& history) {
  listing_ = history.listing();
  points_.clear();
  missing_.clear();
  std::size_t games = 0;
  const People& people = history.people();
  for (const Summary* summary : people.games()) {
    const bool reviewable = summary->game == game_ && !summary->has(Summary::Mark::FinalDiceOnly);
    if (!reviewable || !summary->counts()) continue;
    // The loss is the first person's, and after a rematch that may be someone else.
    if (people.your_seat(*summary) != summary->player()) continue;
    if (summary->hundredths_lost) {
      points_.insert(points_.begin(), {summary->ended, *summary->hundredths_lost / 100.0});
      std::erase(tried_, summary->id);
    } else if (std::find(tried_.begin(), tried_.end(), summary->id) == tried_.end()) {
      missing_.push_back(summary->id);
    }
    if (++games == most_games) break;
  }
}

void LossTrend::judge_waiting(History& history, Resources& resources) {
  const Match& match = *waiting_;
  const yahtzee::RuleSet rules = match.state<yahtzee::Yahtzee>().rules;
  const yahtzee::Strategy* const strategy = load_strategy(resources, rules);
  if (strategy == nullptr && resources.failure(solved_strategy(rules)).empty()) return;
  if (strategy != nullptr && yahtzee::check_reviewable(match)) {
    const int seat = first_person(match.record()).value_or(0);
    history.set_points_lost(match.record().id, yahtzee::review(match, *strategy, seat).loss);
  }
  waiting_.reset();
}

}  // namespace chance::app
