// Which puzzle comes next.
//
// The player's own mistakes come first, by their cost times one more than the times that they have
// been missed here. One that is missed or skipped comes back on a later day. One that is solved is
// done with, unless a later game repeats it. When none is due, positions from seeded play fill in.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/ports/platform.hpp"
#include "app/settings/settings_file.hpp"
#include "app/yahtzee/training/past_games.hpp"

namespace chance::app {

struct Puzzle {
  Mistake mistake;
  int misses = 0;  // before this try

  bool is_own() const { return mistake.ended > 0; }
};

class Trainer {
 public:
  enum class Try : std::uint8_t { Solved, Missed, Skipped };

  Trainer(const PastGames& past, const SettingsFile& settings, const Clock& clock)
      : past_(past), settings_(settings), clock_(clock) {}

  // Chooses a puzzle, unless there is one.
  void follow(Resources& resources);
  // None while something is being worked out. It stays the same until move_on().
  const std::optional<Puzzle>& puzzle() const { return puzzle_; }
  // Stores how the present puzzle went.
  void note(SettingsFile& settings, Try outcome);
  void move_on() { puzzle_.reset(); }

  // Sets only puzzles of one kind.
  void focus_on(std::optional<yahtzee::Habit> habit);
  std::optional<yahtzee::Habit> focus() const { return focus_; }

  // How many different mistakes of the player's own are left for today.
  int due() const { return due_; }

 private:
  const PuzzleProgress* progress_of(const Mistake& mistake) const;
  bool is_due(const Mistake& mistake) const;
  double priority(const Mistake& mistake) const;
  // Null if none of the player's own is due.
  const Mistake* most_pressing() const;
  std::optional<Mistake> choose(Resources& resources);
  void count_due();
  Mistake next_lesson(const yahtzee::Strategy& strategy);

  const PastGames& past_;
  const SettingsFile& settings_;
  const Clock& clock_;
  std::optional<Puzzle> puzzle_;
  std::optional<yahtzee::Habit> focus_;
  int due_ = 0;
  int games_counted_ = 0;
  std::vector<Mistake> lessons_;
  int lesson_games_ = 0;
};

}  // namespace chance::app
