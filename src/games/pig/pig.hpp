// Pig. Two players race to 100. On a turn you roll one die as often as you like: a 1 ends the turn
// with nothing, and any other face adds to the turn's total, which a hold banks. The first seat
// starts.
//
//   roll    asks for a die
//   die 4   chance, after every roll; label pig:SEAT:TURN:ROLL, each from 1; 1 + below(6)
//   hold    banks the turn's total; it needs at least one roll
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "core/game.hpp"
#include "games/dice/dice.hpp"
#include "games/duel.hpp"

namespace chance::pig {

inline constexpr int goal = 100;
inline constexpr int sides = 6;
inline constexpr Face losing_face = 1;

// All that matters to the player who is to move.
struct Totals {
  int own = 0;
  int rival = 0;
  int turn_total = 0;
};

struct State {
  std::array<int, duel::seats> banked = {};
  int turns_ended = 0;
  std::vector<Face> rolls = {};                                   // of this turn
  std::array<std::vector<Face>, duel::seats> earlier_rolls = {};  // of each player's last turn
  bool die_due = false;

  int seat() const { return turns_ended % duel::seats; }
  int round() const { return turns_ended / duel::seats + 1; }
  // Of the turn before this one.
  const std::vector<Face>& last_rolls() const { return earlier_rolls[duel::other(seat())]; }
  Totals totals() const;
  std::optional<int> winner() const;

  bool operator==(const State&) const = default;
};

// What these rolls are worth if they are held.
int total_of(const std::vector<Face>& rolls);

struct Move {
  enum class Kind : std::uint8_t { Roll, Hold, Die };

  Kind kind = Kind::Roll;
  Face face = 0;
};

struct Pig {
  using State = pig::State;
  using Move = pig::Move;
  static constexpr GameInfo info = {.id = "pig",
                                    .title = msg_in("dice game", "Pig"),
                                    .least_players = duel::seats,
                                    .most_players = duel::seats,
                                    .bots = duel::bots,
                                    .races_to_target = true,
                                    .with_friends = true};

  static State start(const Setup& /*setup*/) { return {}; }
  static Turn turn(const State& state);
  static std::vector<Move> legal_moves(const State& state);
  static Status apply(State& state, const Move& move);
  static std::string chance_label(const State& state);
  static Move sample(const State& state, ByteSource& source);
  static std::vector<int> scores(const State& state) { return {state.banked[0], state.banked[1]}; }
  static Result<Move> parse(std::string_view text);
  static std::string format(const Move& move);
};

static_assert(Game<Pig>);

}  // namespace chance::pig
