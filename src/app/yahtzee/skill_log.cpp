// Filling in the history's figures, one game at a time and the latest first.
#include "app/yahtzee/skill_log.hpp"

#include <algorithm>
#include <utility>

#include "app/history/beaten_bots.hpp"
#include "app/history/people.hpp"
#include "app/play/game_facts.hpp"
#include "games/yahtzee/coach/review.hpp"
#include "games/yahtzee/entry.hpp"
#include "games/yahtzee/training/named_rules.hpp"

namespace chance::app {
namespace {

// Your seat, in a game of this name that shows your own play; otherwise null.
const Summary::Seat* skill_seat(const People& people, const Summary& game, yahtzee::RuleSet rules) {
  const yahtzee::Variant& variant = variant_of(rules);
  if (game.game != variant.game || game.has(Summary::Mark::FinalDiceOnly) ||
      game.has(Summary::Mark::Conceded))
    return nullptr;
  const bool named = game.title.empty() ? rules == yahtzee::usual_rules(variant.game)
                                        : game.title == variant.name.english();
  return named && game.is_unaided() && game.counts() ? people.your_seat(game) : nullptr;
}

}  // namespace

std::vector<yahtzee::RuleSet> games_with_skill(const People& people) {
  std::vector<yahtzee::RuleSet> played;
  for (const Summary* game : people.games()) {
    for (const yahtzee::RuleSet rules : yahtzee::named_rules) {
      if (std::ranges::count(played, rules) > 0) continue;
      if (skill_seat(people, *game, rules) != nullptr) played.push_back(rules);
    }
  }
  return played;
}

void SkillLog::follow(History& history, Resources& resources, yahtzee::RuleSet rules) {
  rules = yahtzee::named_rules[place_of_name(rules)];
  if (std::exchange(rules_, rules) != rules || listing_ != history.listing()) gather(history);
  if (waiting_) judge_waiting(history, resources);
  // Until the history has loaded, a game that has just ended may not be stored yet.
  if (fetching_ || waiting_ || missing_.empty() || !history.loaded()) return;

  fetching_ = true;
  fetched_ = tried_.emplace_back(std::move(missing_.back()));
  missing_.pop_back();
  history.fetch(fetched_.id, [this](Result<Match> match) {
    fetching_ = false;
    if (match && yahtzee::check_reviewable(*match)) waiting_ = *std::move(match);
  });
}

std::string_view SkillLog::rival() const {
  using yahtzee::bot_levels;
  if (const auto number = skill()) return fitting_rival(rules_, number->score);
  if (working()) return {};
  if (beaten_.empty()) return bot_levels.front();
  if (beaten_.back() == bot_levels.back()) return bot_levels.back();
  return *std::next(std::ranges::find(bot_levels, beaten_.back()));
}

void SkillLog::gather(History& history) {
  listing_ = history.listing();
  losses_.clear();
  endings_.clear();
  missing_.clear();
  std::size_t games = 0;
  const People& people = history.people();
  beaten_ = beaten_bots(people.games(), variant_of(rules_).game, people.you());
  for (const Summary* game : people.games()) {
    const Summary::Seat* const seat = skill_seat(people, *game, rules_);
    if (seat == nullptr) continue;
    Unjudged yours{game->id, std::nullopt};
    if (seat != game->player()) yours.seat = static_cast<int>(seat - game->seats.data());
    if (game->hundredths_lost && game->judged_seat == yours.seat) {
      losses_.insert(losses_.begin(), *game->hundredths_lost / 100.0);
      endings_.insert(endings_.begin(), game->ended);
      std::erase(tried_, yours);
    } else if (std::ranges::count(tried_, yours) == 0) {
      missing_.insert(missing_.begin(), std::move(yours));
    }
    if (++games == most_games) break;
  }
}

void SkillLog::judge_waiting(History& history, Resources& resources) {
  const Match& match = *waiting_;
  const yahtzee::RuleSet rules = match.state<yahtzee::Yahtzee>().rules;
  const int seat = fetched_.seat.value_or(first_person(match.record()).value_or(0));
  // A house rule changes what perfect play averages, and a summary does not tell of it.
  if (!variant_of(rules).house_rule && seat < match.setup().players) {
    const yahtzee::Strategy* const strategy = load_strategy(resources, rules);
    if (strategy == nullptr && resources.failure(solved_strategy(rules)).empty()) return;
    if (strategy != nullptr) {
      history.set_points_lost(fetched_.id, review(match, *strategy, seat).loss, fetched_.seat);
    }
  }
  waiting_.reset();
}

}  // namespace chance::app
