// The table's deck: 52 shuffled cards, dealt face up into one to six hands.
//
//   order 10D 4S …   chance: the deck from the top; label deck:N for the Nth shuffle
//   deal             one card to the hand whose turn it is
//   deal 2           one card to hand 2
//   each 5           five cards to every hand, in turn
//   hands 3          deals the cards that are out again, in turn, into three hands
//   sort             puts every hand in order
//   shuffle          gathers all the cards and shuffles them
#pragma once

#include "core/game.hpp"
#include "games/cards/card.hpp"

namespace chance::deck {

inline constexpr int most_hands = 6;

struct State {
  Cards order;  // the whole shuffle, top first; empty while a shuffle is due
  int dealt = 0;
  std::vector<Cards> hands = std::vector<Cards>(1);
  int next_hand = 0;
  int shuffles = 0;

  int cards_left() const { return static_cast<int>(order.size()) - dealt; }
  int hand_count() const { return static_cast<int>(hands.size()); }

  bool operator==(const State&) const = default;
};

struct Move {
  enum class Kind : std::uint8_t { Order, Deal, DealTo, DealEach, Hands, Sort, Shuffle };

  Kind kind = Kind::Deal;
  int number = 0;    // the hand, from 1, for DealTo; the count for DealEach and Hands
  Cards order = {};  // for Order
};

struct Deck {
  using State = deck::State;
  using Move = deck::Move;
  static constexpr GameInfo info = {.id = "deck", .title = msg("A deck of cards"), .endless = true};

  static State start(const Setup& /*setup*/) { return {}; }
  static Turn turn(const State& state);
  static std::vector<Move> legal_moves(const State& state);
  static Status apply(State& state, const Move& move);
  static std::string chance_label(const State& state);
  static Move sample(const State& state, ByteSource& source);
  static std::vector<int> scores(const State& /*state*/) { return {0}; }
  static Result<Move> parse(std::string_view text);
  static std::string format(const Move& move);
};

static_assert(Game<Deck>);

}  // namespace chance::deck
