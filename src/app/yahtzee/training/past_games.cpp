// Reading and reviewing the games, one in each frame.
#include "app/yahtzee/training/past_games.hpp"

#include <algorithm>

#include "app/history/people.hpp"
#include "games/yahtzee/entry.hpp"
#include "games/yahtzee/winning/win_coach.hpp"

namespace chance::app {

void PastGames::follow(History& history, Resources& resources, std::string_view game) {
  if (std::exchange(game_, game) != game) latest_rules_.reset();
  gather(history);
  if (waiting_) study_waiting(resources);
  const auto unread = std::ranges::find(games_, false, &Game::read);
  if (fetching_ || waiting_ || unread == games_.end()) return;

  fetching_ = true;
  history.fetch(unread->id, [this, id = unread->id](Result<Match> match) {
    fetching_ = false;
    if (match && match->record().id == id && match->position().holds<yahtzee::Yahtzee>()) {
      waiting_ = *std::move(match);
      review_.reset();
    } else if (const auto lost = std::ranges::find(games_, id, &Game::id); lost != games_.end()) {
      lost->read = true;
    }
  });
}

void PastGames::gather(History& history) {
  listed_ = history.loaded();
  std::vector<Game> known = std::exchange(games_, {});
  const People& people = history.people();
  for (const Summary* summary : people.games()) {
    if (summary->game != game_ || !summary->counts() || summary->has(Summary::Mark::Conceded))
      continue;
    const Summary::Seat* const yours =
        people.you().empty() ? summary->player() : people.your_seat(*summary);
    if (yours == nullptr) continue;
    const auto seat = static_cast<int>(yours - summary->seats.data());
    const auto old = std::ranges::find(known, summary->id, &Game::id);
    const bool same = old != known.end() && old->ended == summary->ended && old->seat == seat;
    if (!same) {
      slow_ = false;
      review_.reset();
    }
    games_.push_back(same ? std::move(*old) : Game{summary->id, summary->ended, seat});
    if (games_.size() == most_games) break;
  }
}

void PastGames::study_waiting(Resources& resources) {
  const Match& match = *waiting_;
  const yahtzee::State& state = match.state<yahtzee::Yahtzee>();
  const auto game = std::ranges::find(games_, match.record().id, &Game::id);
  if (game == games_.end()) return waiting_.reset();

  // A damaged index may have more seats than the record.
  const int seat = std::min(game->seat, match.setup().players - 1);
  if (yahtzee::check_reviewable(match)) {
    const yahtzee::Strategy* const strategy = load_strategy(resources, state.rules);
    if (strategy == nullptr) return;
    if (!review_) review_ = review(match, *strategy, seat);
    if (!weigh_decisions(*review_, *strategy, resources)) {
      slow_ = true;
      return;
    }
    game->has_choices = true;
    for (const std::size_t index : review_->mistakes()) {
      game->mistakes.push_back({review_->decisions[index], std::max<std::int64_t>(game->ended, 1)});
    }
  }
  game->read = true;
  game->card = state.cards[static_cast<std::size_t>(seat)];
  if (game == games_.begin()) latest_rules_ = state.rules;
  waiting_.reset();
}

bool PastGames::ready() const {
  if (slow_ && !games_.empty()) return games_.front().read;
  return listed_ && std::ranges::all_of(games_, &Game::read);
}

yahtzee::RuleSet PastGames::rules() const {
  return latest_rules_.value_or(*yahtzee::parse_rule_set(game_, std::nullopt));
}

yahtzee::RuleSet PastGames::awaited_rules() const {
  return waiting_ ? waiting_->state<yahtzee::Yahtzee>().rules : rules();
}

int PastGames::games_with_choices() const {
  return static_cast<int>(std::ranges::count(games_, true, &Game::has_choices));
}

int PastGames::recent_games() const {
  const auto unread = static_cast<int>(std::ranges::count(games_, false, &Game::read));
  const int recent = std::min((games_with_choices() + unread) / 2, habit_games);
  return recent < games_with_choices() ? recent : 0;
}

float PastGames::habits_progress() const {
  const auto unread = std::ranges::find(games_, false, &Game::read);
  const auto known = std::ranges::count(games_.begin(), unread, true, &Game::has_choices);
  const auto needed = std::min<std::ptrdiff_t>(known + (games_.end() - unread), habit_games);
  return known >= needed ? 1 : static_cast<float>(known) / static_cast<float>(needed);
}

std::vector<HabitCost> PastGames::habits() const {
  const int played = games_with_choices();
  const int recent = recent_games();
  std::array<HabitCost, yahtzee::habit_count> all;
  for (int later = 0; const Game& game : games_) {
    for (const Mistake& mistake : game.mistakes) {
      const yahtzee::Habit habit = habit_of(mistake.decision);
      const double loss = mistake.decision.loss;
      HabitCost& cost = all[static_cast<std::size_t>(habit)];
      cost.habit = habit;
      if (later < habit_games) {
        ++cost.times;
        cost.points_a_game += loss / std::min(played, habit_games);
      }
      if (later < recent) {
        cost.lately += loss / recent;
      } else {
        cost.earlier += loss / (played - recent);
      }
    }
    later += game.has_choices ? 1 : 0;
  }
  std::vector<HabitCost> costs;
  for (const HabitCost& cost : all) {
    if (cost.times == 0 && cost.earlier == 0) continue;
    costs.insert(std::ranges::upper_bound(costs, cost.points_a_game, std::greater(),
                                          &HabitCost::points_a_game),
                 cost);
  }
  return costs;
}

yahtzee::BoxTotals PastGames::boxes() const {
  yahtzee::BoxTotals totals;
  for (const Game& game : games_) {
    if (game.card && game.card->variant().name == variant_of(rules()).name) totals.add(*game.card);
  }
  return totals;
}

}  // namespace chance::app
