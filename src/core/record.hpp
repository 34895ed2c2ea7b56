// Everything that there is to keep about a game: who played, by which rules, and every move.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/game.hpp"

namespace chance {

inline constexpr int most_score = 1'000'000;
inline constexpr std::int64_t latest_time = 253'402'214'399;  // in the year 9999

struct Player {
  std::string name;
  std::string bot = {};  // one of GameInfo::bots; empty for a person

  bool is_person() const { return bot.empty(); }
  bool operator==(const Player&) const = default;
};

// The result that a friend reached with the same seed.
struct Challenge {
  std::string name;
  int score = 0;
  bool assisted = false;  // they had help, or knew the luck
  std::string game = {};  // the link code of their game, if it came along; it may be anything
  int seat = 0;           // whose dice they had, and so gave to the one who answers alone

  bool operator==(const Challenge&) const = default;
};

struct Record {
  std::string game;
  std::vector<Option> options = {};
  std::vector<Player> players = {};
  std::optional<Seed> seed = {};  // none for real dice
  std::vector<std::string> moves = {};

  std::string id = {};         // the same through every save, undo and export of one game
  std::int64_t started = 0;    // Unix seconds; 0 if unknown
  std::int64_t ended = 0;      // likewise; set when the game enters the history
  std::int64_t revised = 0;    // likewise; of the latest undo, correction or rename
  bool assisted = false;       // a hint was given, or an undo took back something seen
  bool seed_supplied = false;  // the seed was not fresh, so the luck could have been known
  bool daily = false;          // the first attempt at a daily game, which is the one that counts
  std::optional<Challenge> challenge = {};
  bool practice = false;  // another try at a game whose result stands, so it counts for nothing
  bool imported = false;  // it came as a lone record, and may be anyone's
  // The moves that had finished the game, while they are undone and no other has been made.
  std::vector<std::string> taken_back = {};
  // In a game with friends on other devices: the seat that is played on this one,
  std::optional<int> own_seat = {};
  // and those who have given up, in order of seat.
  std::vector<int> resigned = {};

  // Whether a person at this device has the seat, and not a bot or a friend elsewhere.
  bool is_own(int seat) const;
  bool has_resigned(int seat) const;

  bool operator==(const Record&) const = default;
};

Error record_too_long();
Error record_has_too_many_moves();

// Refuses a name that is empty, too long or not UTF-8. Any other text is a name.
Status check_name(std::string_view name);

// An id names a file and stands in a route, so it is at most 64 of A-Z, a-z, 0-9, '_' and '-'.
Status check_id(std::string_view id);

// Checks a record's players and options against its game, and fills in the default options.
Result<Setup> make_setup(const GameInfo& game, const Record& record);

}  // namespace chance
