// Five dice, as often as you like, as the table first offers them. Each roll has exactly one of
// seven results.
//
//   dice 34434   chance, on request; label roll:N for the Nth roll
#pragma once

#include <array>
#include <optional>

#include "core/game.hpp"
#include "games/dice/dice.hpp"
#include "games/dice/throw.hpp"

namespace chance::roll {

enum class Outcome : std::uint8_t {
  Yahtzee,
  FourOfAKind,
  FullHouse,
  ThreeOfAKind,
  LargeStraight,
  SmallStraight,
  Chance,
};

inline constexpr std::size_t outcome_count = 7;
inline constexpr int possible_rolls = 6 * 6 * 6 * 6 * 6;

// The one result that five dice make, in whatever order they lie.
Outcome classify(const Dice& dice);

// "Full House".
std::string_view outcome_name(Outcome outcome);

// How many of all the possible rolls make each result, indexed by Outcome.
const std::array<int, outcome_count>& outcome_counts();

// The exact chance that a roll makes this result.
double probability(Outcome outcome);

// The same for each result, indexed by Outcome, where some of the dice are held.
std::array<double, outcome_count> outcome_chances(const dice::Held& held);

// 5d6, the only dice whose results have names.
dice::Expression five_dice();
// The faces of a throw of those.
Dice faces_of(const dice::Throw& thrown);

// The label of the table's Nth roll, whatever its dice.
std::string label_of_roll(int number);

struct State {
  int rolls = 0;
  std::optional<Dice> dice;

  bool operator==(const State&) const = default;
};

struct Roll {
  using State = roll::State;
  using Move = Dice;
  static constexpr GameInfo info = {.id = "roll", .title = msg("Five dice"), .endless = true};

  static State start(const Setup& /*setup*/) { return {}; }
  static Turn turn(const State& /*state*/) { return Turn::chance_on_request(); }
  static std::vector<Move> legal_moves(const State& /*state*/) { return {}; }
  static Status apply(State& state, const Move& dice);
  static std::string chance_label(const State& state);
  static Move sample(const State& /*state*/, ByteSource& source) { return roll_dice(source); }
  static std::vector<int> scores(const State& /*state*/) { return {0}; }
  static Result<Move> parse(std::string_view text);
  static std::string format(const Move& dice);
};

static_assert(Game<Roll>);

}  // namespace chance::roll
