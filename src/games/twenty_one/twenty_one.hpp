// The game of 21. A random starter has said 1. The players then take turns to add 1, 2 or 3, never
// going past 21, and whoever says 21 loses.
//
//   start 2   chance: player 2 has said 1; label 21:start, 1 + below(2)
//   add 3     says the number three higher
#pragma once

#include <optional>

#include "core/game.hpp"
#include "games/duel.hpp"

namespace chance::twenty_one {

inline constexpr int last_number = 21;
inline constexpr int longest_step = 3;

struct State {
  int starter = 0;
  std::vector<int> said;  // every number so far; empty until the starter is drawn

  int number() const { return said.empty() ? 0 : said.back(); }
  // The seat that says the number at this index of `said`.
  int speaker(std::size_t index) const { return index % 2 == 0 ? starter : duel::other(starter); }
  int next_seat() const { return speaker(said.size()); }
  std::optional<int> winner() const;

  bool operator==(const State&) const = default;
};

struct Move {
  enum class Kind : std::uint8_t { Start, Add };

  Kind kind = Kind::Add;
  int number = 1;  // the player, from 1, for Start; the step for Add

  static constexpr Move add(int step) { return {Kind::Add, step}; }
};

struct TwentyOne {
  using State = twenty_one::State;
  using Move = twenty_one::Move;
  static constexpr GameInfo info = {.id = "21",
                                    .title = msg("The game of 21"),
                                    .short_title = msg("21"),
                                    .least_players = duel::seats,
                                    .most_players = duel::seats,
                                    .bots = duel::bots,
                                    .with_friends = true};

  static State start(const Setup& /*setup*/) { return {}; }
  static Turn turn(const State& state);
  static std::vector<Move> legal_moves(const State& state);
  static Status apply(State& state, const Move& move);
  static std::string chance_label(const State& /*state*/) { return "21:start"; }
  static Move sample(const State& state, ByteSource& source);
  static std::vector<int> scores(const State& state) { return duel::scores(state.winner()); }
  static Result<Move> parse(std::string_view text);
  static std::string format(const Move& move);
};

static_assert(Game<TwentyOne>);

}  // namespace chance::twenty_one
