// Choosing puzzles, and remembering how they went.
#include "app/yahtzee/training/trainer.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "games/yahtzee/entry.hpp"
#include "games/yahtzee/training/lessons.hpp"
#include "games/yahtzee/winning/win_coach.hpp"

namespace chance::app {
namespace {

// As it is stored: "forced 8191 0 0 11666 2". The order of the dice makes no other puzzle.
std::string position_key(const yahtzee::Situation& at) {
  return concat(rule_set_id(at.rules), ' ', at.standing.open.bits(), ' ', at.standing.upper, ' ',
                at.standing.yahtzee_scored ? 1 : 0, ' ',
                format_faces(yahtzee::Move::keep(frequencies(at.dice)).faces()), ' ',
                at.rolls_left);
}

}  // namespace

const PuzzleProgress* Trainer::progress_of(const Mistake& mistake) const {
  const std::vector<PuzzleProgress>& all = settings_.get().puzzles;
  const auto found =
      std::ranges::find(all, position_key(mistake.decision.situation), &PuzzleProgress::position);
  return found == all.end() ? nullptr : &*found;
}

bool Trainer::is_solved(const Mistake& mistake) const {
  const PuzzleProgress* const progress = progress_of(mistake);
  return progress != nullptr && progress->solved > 0 && progress->solved >= mistake.ended;
}

bool Trainer::is_due(const Mistake& mistake) const {
  return !is_solved(mistake) &&
         std::ranges::find(resting_, position_key(mistake.decision.situation)) == resting_.end();
}

std::pair<bool, double> Trainer::priority(const Mistake& mistake) const {
  const PuzzleProgress* const progress = progress_of(mistake);
  return {focus_ == habit_of(mistake.decision),
          mistake.decision.loss * (1 + (progress != nullptr ? progress->misses : 0))};
}

std::pair<PastGames::Game*, Mistake*> Trainer::most_pressing() {
  std::pair<PastGames::Game*, Mistake*> found;
  std::pair<bool, double> highest;
  for (PastGames::Game& game : past_.games()) {
    for (Mistake& mistake : game.mistakes) {
      if (!is_due(mistake)) continue;
      if (const auto rank = priority(mistake); rank > highest) {
        highest = rank;
        found = {&game, &mistake};
      }
    }
  }
  return found;
}

Mistake Trainer::next_lesson(const yahtzee::Table& table) {
  if (!lessons_.empty() && lessons_.front().decision.situation.rules != table.rules()) {
    lessons_.clear();
    lesson_games_ = 0;
  }
  for (std::size_t index = 0;; ++index) {
    while (index == lessons_.size()) {
      for (yahtzee::Decision& lesson : lessons(table, ++lesson_games_)) {
        lessons_.push_back({std::move(lesson)});
      }
    }
    if (is_due(lessons_[index])) return lessons_[index];
  }
}

std::optional<Mistake> Trainer::choose() {
  for (;;) {
    const auto [game, mistake] = most_pressing();
    const yahtzee::Table* const table = load_table(
        resources_, mistake != nullptr ? mistake->decision.situation.rules : past_.rules());
    if (table == nullptr) return std::nullopt;
    if (mistake == nullptr) return next_lesson(*table);
    if (!mistake->contest) return *mistake;

    // A gamble that was right for winning is no mistake. That is costly to find out, so it is left
    // until the move is about to be shown.
    if (awaits_plan(resources_, mistake->contest)) return std::nullopt;
    const yahtzee::Decision& made = mistake->decision;
    const auto ranking = advise(*table, made.situation, mistake->contest, resources_);
    mistake->contest.reset();
    if (judge(ranking, made.situation, made.played).grade() >= yahtzee::Grade::Inaccuracy)
      return *mistake;
    game->mistakes.erase(game->mistakes.begin() + (mistake - game->mistakes.data()));
  }
}

const Puzzle* Trainer::puzzle() {
  if (puzzle_) return &*puzzle_;
  auto chosen = past_.ready() ? choose() : std::nullopt;
  if (!chosen) return nullptr;
  const PuzzleProgress* const progress = progress_of(*chosen);
  puzzle_ = {*std::move(chosen), progress != nullptr ? progress->misses : 0};
  count_unsolved();
  return &*puzzle_;
}

void Trainer::note(bool solved) {
  if (!puzzle_) return;
  const std::string key = position_key(puzzle_->mistake.decision.situation);
  if (resting_.size() == rest_length) resting_.erase(resting_.begin());
  resting_.push_back(key);

  Settings changed = settings_.get();
  changed.remember(
      solved ? PuzzleProgress{key, 0, std::max(clock_.unix_time(), puzzle_->mistake.ended)}
             : PuzzleProgress{key, std::min(puzzle_->misses + 1, PuzzleProgress::most_misses)});
  settings_.set(std::move(changed));
  count_unsolved();
}

void Trainer::focus_on(std::optional<yahtzee::Habit> habit) {
  focus_ = habit;
  move_on();
}

void Trainer::count_unsolved() {
  std::vector<std::string> keys;
  for (const PastGames::Game& game : past_.games()) {
    for (const Mistake& mistake : game.mistakes) {
      std::string key = position_key(mistake.decision.situation);
      if (!is_solved(mistake) && std::ranges::find(keys, key) == keys.end())
        keys.push_back(std::move(key));
    }
  }
  unsolved_ = static_cast<int>(keys.size());
}

}  // namespace chance::app
