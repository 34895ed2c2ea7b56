// War. Each of two players is dealt 26 cards. In a battle both turn one up, and the higher takes
// both; aces are high and suits do not count. On a tie each lays three cards face down (option:
// one) and turns up another, as often as needed. A player who is short lays what they can while
// keeping one to turn up. A player with none to turn up loses; if neither has one, it is a draw.
// Won cards go to a pile of their own, which is shuffled when its owner has no other card to lay.
//
//   order 10D 4S …   chance: the deck from the top, dealt alternately from player 1; label war:deal
//   battle           one trick with all its wars; player 1 turns for both
//   shuffle QH 2C …  chance: a player's won cards, from the top, as their new draw pile; label
//                    war:SEAT:N for that player's Nth shuffle, which starts from the order won
#pragma once

#include <array>
#include <optional>

#include "core/game.hpp"
#include "games/duel.hpp"
#include "games/war/pile.hpp"

namespace chance::war {

// A card's strength: 2 to 14, since aces are high.
constexpr int strength(Card card) {
  return card.rank == Rank::Ace ? rank_count + 1 : static_cast<int>(card.rank);
}

struct Side {
  Pile draw;
  Pile won;
  int shuffles = 0;

  // What this player laid in the latest battle. It stays to be looked at after it has been taken.
  Pile laid;
  std::uint64_t face_up = 0;  // bit i is set if laid card i was turned up
  int owed = 0;               // cards still to lay before the next comparison

  int held() const { return draw.size() + won.size(); }
  bool is_face_up(int index) const { return (face_up >> index & 1U) != 0; }

  bool operator==(const Side&) const = default;
};

enum class Phase : std::uint8_t {
  Dealing,
  Ready,      // for a battle
  Shuffling,  // in the middle of a battle, whose cards neither player holds
  Over,
};

struct State {
  std::array<Side, duel::seats> sides;
  Phase phase = Phase::Dealing;
  int cards_down = 3;  // in a war
  int battles = 0;
  int wars = 0;              // the ties in the latest battle
  std::optional<int> taker;  // of the latest battle; none while it is fought, or in a draw

  const Side& side(int seat) const { return sides[static_cast<std::size_t>(seat)]; }
  Side& side(int seat) { return sides[static_cast<std::size_t>(seat)]; }
  std::optional<int> winner() const { return phase == Phase::Over ? taker : std::nullopt; }

  bool operator==(const State&) const = default;
};

struct Move {
  enum class Kind : std::uint8_t { Order, Battle, Shuffle };

  Kind kind = Kind::Battle;
  Pile cards = {};  // from the top, for Order and Shuffle
};

inline constexpr std::array<std::string_view, 2> cards_down_values = {"3", "1"};
inline constexpr std::array<OptionInfo, 1> options = {{{"down", cards_down_values}}};

// There is nothing to choose in War, so one kind of bot is enough.
inline constexpr std::array<std::string_view, 1> bots = {"computer"};

struct War {
  using State = war::State;
  using Move = war::Move;
  static constexpr GameInfo info = {.id = "war",
                                    .title = msg_in("card game", "War"),
                                    .least_players = duel::seats,
                                    .most_players = duel::seats,
                                    .options = options,
                                    .bots = bots};

  static State start(const Setup& setup);
  static Turn turn(const State& state);
  static std::vector<Move> legal_moves(const State& state);
  static Status apply(State& state, const Move& move);
  static std::string chance_label(const State& state);
  static Move sample(const State& state, ByteSource& source);
  static std::vector<int> scores(const State& state) { return duel::scores(state.winner()); }
  static Result<Move> parse(std::string_view text);
  static std::string format(const Move& move);
};

static_assert(Game<War>);

}  // namespace chance::war
