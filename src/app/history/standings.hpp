// What the finished games add up to for each player, and between players.
//
// A player is known by name, whatever its case and spacing, and a bot is never the person of the
// same name. Practice and imported games are left out. A game that a person won with help is
// played, but neither won nor lost by anyone. Whoever came late or left early has played the game,
// but with fewer turns, so it is in neither their mean, their best nor their head-to-head records.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "app/history/people.hpp"
#include "app/ports/platform.hpp"
#include "app/settings/settings.hpp"

namespace chance::app {

enum class Period : std::uint8_t { Today, ThisMonth, AllTime };

// The first second of a period, where the player is.
std::int64_t start_of(Period period, const Clock& clock);

// What has standings of its own: a game, or on the blank pad each name and way of winning.
struct Contest {
  std::string game = {};
  std::string name = {};  // as it was last spelt
  bool lowest_wins = false;

  bool operator==(const Contest&) const = default;
};

// Those of the games that count, the last played first.
std::vector<Contest> contests_in(Summaries games);

// Which games to add up.
struct Selection {
  Contest contest = {};  // every game if it has none
  std::int64_t since = 0;

  bool operator==(const Selection&) const = default;
};

struct Contestant {
  std::string name;  // as it was last spelt
  bool is_bot = false;

  bool operator==(const Contestant&) const = default;
};

// Whether a stored name says what it is, as "Expert bot" does.
bool is_called_bot(std::string_view name);

struct PlayerResults {
  Contestant player;
  int played = 0;
  int wins = 0;
  int scored = 0;  // the games that they played to the end, which alone give a mean and a best
  std::int64_t points = 0;
  std::optional<int> best = {};  // among the games that may set one

  double mean() const { return scored == 0 ? 0 : static_cast<double>(points) / scored; }
};

// People before bots; then by wins, by mean and by name.
std::vector<PlayerResults> standings_of(Summaries games, const Selection& selection);

// At a table of several, whoever finishes ahead of another has won against them.
struct HeadToHead {
  Contestant rival;
  int won = 0;
  int lost = 0;
  int tied = 0;

  int played() const { return won + lost + tied; }
  // "7 won, 9 lost, 1 tied".
  std::string in_words() const;
};

// Against everyone whom the player has met, the most often met first.
std::vector<HeadToHead> rivals_of(Summaries games, const Contestant& player,
                                  const Selection& selection);

// How the players of one game stand after it: over all such games between just them, in any order.
struct RunningTally {
  std::vector<int> wins;  // for each seat
  int ties = 0;
};

// `latest` is counted once, whether or not `games` has it yet.
RunningTally running_tally(Summaries games, const Summary& latest);

// "Against the Expert bot: 7 won, 9 lost", or "Games won: Ann (3), Bo (1)". Empty for a game played
// alone, and while no game between these players has counted.
std::string describe_tally(Summaries games, const Summary& latest);

// Those who can be chosen with a tap. Up to a dozen: the latest to have played, and then those of
// the remembered line-ups.
std::vector<std::string> known_people(const People& people, std::span<const Lineup> lineups);

}  // namespace chance::app
