// What a player has chosen, and expects to find again.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "app/settings/identities.hpp"
#include "app/settings/theme.hpp"
#include "base/message.hpp"
#include "core/record.hpp"

namespace chance::app {

enum class Speed : std::uint8_t { Slow, Normal, Fast, Instant };
inline constexpr std::array<std::string_view, 4> speed_names = {"slow", "normal", "fast",
                                                                "instant"};

// What the length of an animation or a pause is multiplied by.
float duration_factor(Speed speed);

// In percent of the usual size.
inline constexpr std::array text_sizes = {100, 125, 150};

// Who plays a game, and by which rules.
struct Lineup {
  std::string game;
  std::vector<Player> players = {};
  std::vector<Option> options = {};
  bool real_dice = false;

  bool operator==(const Lineup&) const = default;
};

Lineup lineup_of(const Record& record);

// "Player 2" for a person; "Easy bot" for a bot.
std::string default_name(int seat, std::string_view bot);
// Whether nobody chose this name: "Player 2".
bool is_default_name(std::string_view name);

// How a puzzle of Training has gone.
struct PuzzleProgress {
  static constexpr int most_misses = 99;

  std::string position;
  int misses = 0;            // since it was last solved
  std::int64_t solved = 0;   // when; 0 if the latest try was a miss
  std::int64_t put_off = 0;  // when it was last missed or skipped

  std::int64_t last_tried() const { return std::max(solved, put_off); }

  bool operator==(const PuzzleProgress&) const = default;
};

// The first attempt at a day's game.
struct DailyAttempt {
  std::string date;
  std::string id;

  bool operator==(const DailyAttempt&) const = default;
};

// The game or rules of five dice that the language starts with, such as "yatzy"; often empty.
std::string_view starting_rules();

struct Settings {
  static constexpr std::size_t most_dailies = 60;
  static constexpr std::size_t most_puzzles = 1000;
  static constexpr std::size_t most_recent_dice = 6;

  // A code; empty until one is chosen. It stays with the device: a backup does not change it.
  std::string language;
  Theme theme = Theme::Felt;
  int text_size = text_sizes.front();
  Speed speed = Speed::Normal;
  bool four_colour_deck = false;
  bool sound = false;
  bool plain_view = false;
  bool live_coach = false;
  bool warned_of_hints = false;
  std::vector<Lineup> lineups;
  std::vector<DailyAttempt> dailies;     // the latest to be begun, oldest first
  std::string name;                      // as last given to a friend
  std::vector<PuzzleProgress> puzzles;   // the latest to be tried, oldest first
  std::vector<std::string> recent_dice;  // the table's, in the notation, latest first
  Identities identities = {};

  // The one last played. At first it is a person against a bot, if the game has any, by the rules
  // that the language starts with. You are seated in it.
  Lineup lineup(const GameInfo& game) const;
  // Whoever was chosen as you, or until then the only name that has been given here. Otherwise
  // empty. It needs no history, so that a game can start at once.
  std::string your_name() const;
  // You take the place of a first person who has no name, unless you have a seat already.
  Lineup with_you_seated(Lineup lineup) const;
  std::string name_for_friends() const { return name.empty() ? your_name() : name; }
  void remember(const Lineup& lineup);
  void remember(const PuzzleProgress& progress);
  void remember_dice(const std::string& set);
  // After the others, if there is room.
  void add_older_dice(const std::string& set);
  // Null if that day's game has not been begun.
  const DailyAttempt* daily_on(std::string_view date) const;
  // Unless its day has one already.
  void remember(const DailyAttempt& attempt);

  // A backup's settings come in two parts. What was done there is added to what was done here,
  void add_progress(const Settings& other);
  // and what was chosen there is taken only if the player agrees.
  void take_choices(const Settings& other);
  // What that would do, a sentence for each change.
  std::vector<std::string> describe_choices(const Settings& other) const;

  bool operator==(const Settings&) const = default;
};

// A setting that is on or off.
struct Switch {
  std::string_view key;  // in the file
  bool Settings::* member;
  // What a backup would do to it; empty if it is not worth asking about.
  Message goes_on = {};
  Message goes_off = {};
};

inline constexpr std::array<Switch, 5> switches = {
    {{"four_colour_deck", &Settings::four_colour_deck, msg("Four-colour deck goes on."),
      msg("Four-colour deck goes off.")},
     {"sound", &Settings::sound, msg("Sound goes on."), msg("Sound goes off.")},
     {"plain_view", &Settings::plain_view, msg("Plain view goes on."), msg("Plain view goes off.")},
     {"live_coach", &Settings::live_coach, msg("Live coach goes on."), msg("Live coach goes off.")},
     {"warned_of_hints", &Settings::warned_of_hints}}};

}  // namespace chance::app
