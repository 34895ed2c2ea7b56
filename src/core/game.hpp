// What every game is: a State, a Move, and a few static functions between them. Rules hold no
// generator, dictionary or clock; a roll, a shuffle or a verdict is a move like any other.
#pragma once

#include <concepts>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/message.hpp"
#include "base/result.hpp"
#include "base/text.hpp"
#include "core/random.hpp"

namespace chance {

// Who makes the next move.
enum class Actor : std::uint8_t {
  Player,   // the person or bot in `seat` chooses
  Chance,   // the move is sampled from the seed, or entered from real dice
  Referee,  // the host answers from outside the rules, as the dictionary does
  Nobody,   // the game is over
};

struct Turn {
  Actor actor = Actor::Nobody;
  int seat = 0;  // from 0; for Chance and Referee, the player whom it concerns

  // Chance waits for `seat` to ask, as for the first roll of a turn. Until then the move before it
  // can be undone with nothing seen.
  bool on_request = false;

  static constexpr Turn player(int seat) { return {Actor::Player, seat, false}; }
  static constexpr Turn chance(int seat = 0) { return {Actor::Chance, seat, false}; }
  static constexpr Turn chance_on_request(int seat = 0) { return {Actor::Chance, seat, true}; }
  static constexpr Turn referee(int seat) { return {Actor::Referee, seat, false}; }
  static constexpr Turn over() { return {}; }

  bool operator==(const Turn&) const = default;
};

// One choice of rules, such as "rules" = "forced".
struct Option {
  std::string name;
  std::string value;

  auto operator<=>(const Option&) const = default;
};

// Two options that mean the same in any game that has them: what the players call their game, and
// how many of them began it, if the others joined later.
inline constexpr std::string_view name_option = "name";
inline constexpr std::string_view starters_option = "starters";

// How much of a game someone played, where people can come and go.
enum class Attendance : std::uint8_t {
  Whole,
  Late,    // they missed turns, but were there at the end
  Left,    // before their last turn
  Absent,  // they never played
};

constexpr bool can_win(Attendance attendance) { return attendance <= Attendance::Late; }

struct Setup;

// An option that a game takes: one of `values`, of which the first is the default, or else whatever
// `read` accepts. The second sort has no default, and is in a record only if it was given.
struct OptionInfo {
  std::string_view name;
  std::span<const std::string_view> values = {};
  // The value as a record writes it, or a sentence that says what it must be.
  Result<std::string> (*read)(std::string_view text) = nullptr;
  bool for_real_dice = false;            // it does not apply to a game with a seed
  std::string_view among_people = {};    // the terminal's default, if another, when no bot plays
  std::span<const Message> titles = {};  // the game's own under each value, if they differ
  bool in_address = false;               // a route may choose it, as in #/pad?card=blank

  constexpr std::string_view usual() const { return values.empty() ? "" : values.front(); }
};

struct GameInfo {
  std::string_view id;  // in records, routes and commands
  Message title;
  Message short_title = title;  // for a tab on a phone
  int least_players = 1;
  int most_players = 1;
  std::span<const OptionInfo> options = {};
  // Refuses options that do not go together, and may drop those that change nothing.
  Status (*settle_options)(Setup& setup) = nullptr;
  std::span<const std::string_view> bots = {};  // the levels, weakest first
  std::string_view first_rival = {};  // the level that a newcomer meets, if not the middle one
  bool endless = false;
  bool scores_points = false;    // worth a best and a mean, rather than only a win or a loss
  bool races_to_target = false;  // its totals tell of one game, but make no best or mean
  bool takes_real_dice = false;  // its screen lets people enter their own luck
  bool with_friends = false;     // it can be played across devices, since it hides nothing
  // It is told only what was scored. So it has no seed, and takes corrections after its end.
  bool only_keeps_score = false;

  // What it is called when played with these options.
  Message title_with(std::span<const Option> chosen) const {
    for (const OptionInfo& option : options) {
      for (std::size_t i = 0; i < option.titles.size(); ++i) {
        for (const auto& [name, value] : chosen) {
          if (name == option.name && value == option.values[i]) return option.titles[i];
        }
      }
    }
    return title;
  }
};

// What a game starts from. It has been checked against the GameInfo, and holds the defaults.
struct Setup {
  int players = 1;
  std::vector<Option> options;
  int first_seat = 0;  // whose luck the first player has: in a challenge, the challenger's

  // The value of an option; empty if there is none of that name.
  std::string_view option(std::string_view name) const {
    for (const Option& candidate : options) {
      if (candidate.name == name) return candidate.value;
    }
    return {};
  }

  int starters() const {
    return parse_between(option(starters_option), 1, players).value_or(players);
  }
};

template <class G>
concept Game =
    std::regular<typename G::State> &&
    requires(const Setup& setup, typename G::State& mutable_state, const typename G::State& state,
             const typename G::Move& move, std::string_view text, ByteSource& source) {
      { G::info } -> std::convertible_to<GameInfo>;
      { G::start(setup) } -> std::same_as<typename G::State>;
      { G::turn(state) } -> std::same_as<Turn>;
      // What a Player or Referee may do; none on other turns, since chance is validated
      // rather than listed. Where there are very many, the first few.
      { G::legal_moves(state) } -> std::same_as<std::vector<typename G::Move>>;
      // Makes the move, or says why not and changes nothing.
      { G::apply(mutable_state, move) } -> std::same_as<Status>;
      // On a Chance turn: the label of its stream, and the move that a stream gives.
      { G::chance_label(state) } -> std::same_as<std::string>;
      { G::sample(state, source) } -> std::same_as<typename G::Move>;
      // One for each seat, higher is better: points, or 1 for a win and 0 otherwise.
      { G::scores(state) } -> std::same_as<std::vector<int>>;
      // A game may also have `wins_ties`, `lowest_wins` and `attendance`: see Position.
      { G::parse(text) } -> std::same_as<Result<typename G::Move>>;
      { G::format(move) } -> std::same_as<std::string>;
    };

// The move that `seed` gives on the Chance turn that `state` is at.
template <Game G>
typename G::Move seeded_move(const typename G::State& state, const Seed& seed) {
  SeedStream stream(seed, G::chance_label(state));
  return G::sample(state, stream);
}

}  // namespace chance
