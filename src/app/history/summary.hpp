// What History shows of a finished game. Summaries are kept in index files apart from the records,
// so that listing ten thousand games replays none of them.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/match.hpp"

namespace chance::app {

struct Summary {
  struct Seat {
    std::string name;  // Match::distinct_name(), and so shown through shown_name()
    bool is_bot = false;
    int score = 0;
    bool elsewhere = false;  // a friend, on another device
    bool resigned = false;
    bool lost_tie = false;  // it has the winner's score, but the rules put it behind
    Attendance attendance = Attendance::Whole;  // never Absent
    std::string level = {};  // of a bot whose name does not tell it; earlier releases kept none

    bool plays_at(std::string_view bot_level) const;
    // Whether its score can be compared with that of any other game.
    bool played_through() const { return !resigned && attendance == Attendance::Whole; }

    bool operator==(const Seat&) const = default;
  };

  // Each is its letter in an index.
  enum class Mark : char {
    Assisted = 'a',
    Challenge = 'c',
    Daily = 'd',
    FinalDiceOnly = 'f',  // so there are no decisions to review
    Imported = 'i',
    ScorePad = 'k',  // only the scores were kept
    LowestWins = 'l',
    Named = 'n',  // its title is what its players called it
    Practice = 'p',
    RealDice = 'r',
    SuppliedSeed = 's',
    Conceded = 'x',    // it ended early, so its scores say little
    Unverified = 'u',  // its luck is not what its seed gives
  };

  std::string id;
  std::string game = {};  // what it counts as, which for the score pad is its card's game
  std::int64_t ended = 0;
  std::string marks = {};
  std::optional<int> hundredths_lost = {};  // by the player's decisions, once the coach has looked
  std::vector<Seat> seats = {};
  std::string day = {};  // the date of a daily game's dice; an index of the first release has none
  std::string title = {};               // in English, if its rules give it another than the game's
  std::optional<int> judged_seat = {};  // whose points were lost, if not the first person's

  bool has(Mark mark) const { return marks.find(static_cast<char>(mark)) != std::string::npos; }
  GameKind kind() const;
  // Whether it belongs in the statistics: a person played it, here, and not for practice.
  bool counts() const;
  // Whether the result owes nothing to a hint, to luck taken back or to altered luck.
  bool is_unaided() const;
  // Whether the score was earned unaided, with luck that nobody could know.
  bool may_set_best() const;

  // The first person at this device. Null if only bots played.
  const Seat* player() const;
  // The person of just this name at this device, or null.
  const Seat* seat_of(std::string_view name) const;
  // Higher is better, whichever way the game is won.
  int merit(int score) const { return has(Mark::LowestWins) ? -score : score; }
  // The first seat with the best score, of those that could win. Null if none could.
  const Seat* leader() const;
  // The leader, unless the game was a tie, lost or unopposed.
  const Seat* winner() const;
  // Whether there was anything to win: solitaire Yahtzee has only a score.
  bool is_contest() const;

  bool operator==(const Summary&) const = default;
};

// Newest first, as History lists them.
using Summaries = std::span<const Summary* const>;

Summary summarise(const Match& match);

// An index is text: a header, then one line of tab-separated fields for each game.
std::string write_index(std::span<const Summary> summaries);
Result<std::vector<Summary>> read_index(std::string_view text);

}  // namespace chance::app
