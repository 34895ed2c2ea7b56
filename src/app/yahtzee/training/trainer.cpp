// Choosing puzzles, and remembering how they went.
#include "app/yahtzee/training/trainer.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "games/yahtzee/entry.hpp"
#include "games/yahtzee/training/lessons.hpp"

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

bool Trainer::is_due(const Mistake& mistake) const {
  if (focus_ && mistake.ended > 0 && focus_ != habit_of(mistake.decision)) return false;
  const PuzzleProgress* const progress = progress_of(mistake);
  if (progress == nullptr) return true;
  if (progress->solved > 0) return progress->solved < mistake.ended;
  // A time in the future comes from a clock that was wrong, and must not hold a puzzle back.
  const std::int64_t now = clock_.unix_time();
  return progress->put_off > now || clock_.local_date(progress->put_off) < clock_.local_date(now);
}

double Trainer::priority(const Mistake& mistake) const {
  const PuzzleProgress* const progress = progress_of(mistake);
  return mistake.decision.loss * (1 + (progress != nullptr ? progress->misses : 0));
}

const Mistake* Trainer::most_pressing() const {
  const Mistake* found = nullptr;
  for (const PastGames::Game& game : past_.games()) {
    for (const Mistake& mistake : game.mistakes) {
      if (is_due(mistake) && (found == nullptr || priority(mistake) > priority(*found))) {
        found = &mistake;
      }
    }
  }
  return found;
}

Mistake Trainer::next_lesson(const yahtzee::Strategy& strategy) {
  if (!lessons_.empty() && lessons_.front().decision.situation.rules != strategy.rules()) {
    lessons_.clear();
    lesson_games_ = 0;
  }
  for (std::size_t index = 0;; ++index) {
    for (int fruitless = 0; index == lessons_.size(); ++fruitless) {
      constexpr int patience = 50;
      const yahtzee::RuleOfThumb* const rule =
          focus_ && fruitless < patience ? rule_against(*focus_, strategy.rules()) : nullptr;
      ++lesson_games_;
      for (yahtzee::Decision& lesson : rule != nullptr ? drills(strategy, *rule, lesson_games_)
                                                       : lessons(strategy, lesson_games_)) {
        lessons_.push_back({std::move(lesson)});
      }
    }
    if (is_due(lessons_[index])) return lessons_[index];
  }
}

std::optional<Mistake> Trainer::choose(Resources& resources) {
  if (const Mistake* const own = most_pressing()) return *own;
  const yahtzee::Strategy* const strategy = load_strategy(resources, past_.rules());
  return strategy != nullptr ? std::optional(next_lesson(*strategy)) : std::nullopt;
}

void Trainer::follow(Resources& resources) {
  if (!puzzle_ || games_counted_ != past_.games_with_choices()) count_due();
  if (puzzle_ || !past_.ready()) return;
  if (auto chosen = choose(resources)) {
    const PuzzleProgress* const progress = progress_of(*chosen);
    puzzle_ = {*std::move(chosen), progress != nullptr ? progress->misses : 0};
  }
}

void Trainer::note(SettingsFile& settings, Try outcome) {
  if (!puzzle_) return;
  PuzzleProgress progress{position_key(puzzle_->mistake.decision.situation)};
  if (outcome == Try::Solved) {
    progress.solved = std::max(clock_.unix_time(), puzzle_->mistake.ended);
  } else {
    const int misses = puzzle_->misses + (outcome == Try::Missed ? 1 : 0);
    progress.misses = std::min(misses, PuzzleProgress::most_misses);
    progress.put_off = clock_.unix_time();
  }
  Settings changed = settings_.get();
  changed.remember(progress);
  settings.set(std::move(changed));
  count_due();
}

void Trainer::focus_on(std::optional<yahtzee::Habit> habit) {
  focus_ = habit;
  lessons_.clear();
  lesson_games_ = 0;
  move_on();
}

void Trainer::count_due() {
  std::vector<std::string> keys;
  for (const PastGames::Game& game : past_.games()) {
    for (const Mistake& mistake : game.mistakes) {
      std::string key = position_key(mistake.decision.situation);
      if (is_due(mistake) && std::ranges::find(keys, key) == keys.end())
        keys.push_back(std::move(key));
    }
  }
  due_ = static_cast<int>(keys.size());
  games_counted_ = past_.games_with_choices();
}

}  // namespace chance::app
