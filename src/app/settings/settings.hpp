// What a player has chosen, and expects to find again.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/record.hpp"

namespace chance::app {

enum class Speed : std::uint8_t { Slow, Normal, Fast, Instant };

// What the length of an animation or a pause is multiplied by.
float duration_factor(Speed speed);

// Who plays a game, and by which rules.
struct Lineup {
  std::string game;
  std::vector<Player> players = {};
  std::vector<Option> options = {};
  bool real_dice = false;

  bool operator==(const Lineup&) const = default;
};

Lineup lineup_of(const Record& record);

// The seat of the person who is shown as `from`, unless someone else at that table is called `to`.
std::optional<int> seat_to_rename(const std::vector<Player>& players, std::string_view from,
                                  std::string_view to);

// "Player 2" for a person; "Easy bot", or "Computer" in a game with one level.
std::string default_name(const GameInfo& game, int seat, std::string_view bot);
// Whether nobody chose this name: "Player 2".
bool is_default_name(std::string_view name);

// How a puzzle of Training has gone.
struct PuzzleProgress {
  static constexpr int most_misses = 99;

  std::string position;
  int misses = 0;            // since it was last solved
  std::int64_t solved = 0;   // when; 0 if the latest try was a miss
  std::int64_t put_off = 0;  // when it was last missed or skipped

  bool operator==(const PuzzleProgress&) const = default;
};

struct Settings {
  static constexpr std::size_t most_puzzles = 1000;

  Speed speed = Speed::Normal;
  bool four_colour_deck = false;
  bool sound = false;
  bool plain_view = false;
  bool live_coach = false;
  bool warned_of_hints = false;
  std::vector<Lineup> lineups;
  // The latest daily game that was begun, and the id of that first attempt.
  std::string daily_date;
  std::string daily_id;
  std::string name;                     // as last given to a friend
  std::vector<PuzzleProgress> puzzles;  // the latest to be tried, oldest first

  // The one last played; at first, a person against a bot if the game has any.
  Lineup lineup(const GameInfo& game) const;
  void remember(const Lineup& lineup);
  void remember(const PuzzleProgress& progress);

  bool operator==(const Settings&) const = default;
};

}  // namespace chance::app
