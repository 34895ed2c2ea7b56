// The St. Petersburg Lottery. The player calls a number n. A coin with sides 0 and 1 is flipped
// until it shows 1 or has been flipped n times. The player wins only if the first 1 is flip n.
//
//   call 4   names the flip, from 1 to 1,000,000
//   flip 0   chance: one flip; label lottery:N for the Nth, below(2)
#pragma once

#include <optional>

#include "core/game.hpp"

namespace chance::lottery {

struct State {
  int called = 0;  // 0 until the player has called
  int flips = 0;
  bool one_seen = false;  // the last flip was a 1; all earlier ones were 0

  bool finished() const { return one_seen || (called > 0 && flips == called); }
  bool won() const { return one_seen && flips == called; }
  // The side that the flip with this number, from 1, showed.
  int side_of(int flip) const { return one_seen && flip == flips ? 1 : 0; }

  bool operator==(const State&) const = default;
};

struct Move {
  enum class Kind : std::uint8_t { Call, Flip };

  Kind kind = Kind::Call;
  int number = 1;  // the flip that is called, or the side that shows

  static constexpr Move call(int flip) { return {Kind::Call, flip}; }
  static constexpr Move flip(int side) { return {Kind::Flip, side}; }
};

// A whole number from 1 to `most`: bare digits, or grouped as the player's language does it.
std::optional<int> parse_amount(std::string_view typed, int most);

// Reads the number that a player calls, or says what is wrong with it.
Result<int> parse_call(std::string_view typed);

// The chance of winning with a call, 1 in 2 to that power: "1 in 16" while that can be written out,
// then "about 1 in 1.3 × 10³⁰". A double would underflow from 1,075.
std::string odds_text(int called);

// Why a finished game was won or lost, as a sentence.
std::string explain(const State& state);

struct Lottery {
  using State = lottery::State;
  using Move = lottery::Move;
  static constexpr GameInfo info = {
      .id = "lottery", .title = msg("St. Petersburg Lottery"), .short_title = msg("Lottery")};

  static State start(const Setup& /*setup*/) { return {}; }
  static Turn turn(const State& state);
  static std::vector<Move> legal_moves(const State& state);
  static Status apply(State& state, const Move& move);
  static std::string chance_label(const State& state);
  static Move sample(const State& /*state*/, ByteSource& source) {
    return Move::flip(source.below(2));
  }
  static std::vector<int> scores(const State& state) { return {state.won() ? 1 : 0}; }
  static Result<Move> parse(std::string_view text);
  static std::string format(const Move& move);
};

static_assert(Game<Lottery>);

}  // namespace chance::lottery
