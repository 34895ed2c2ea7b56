// The table's deck: shuffled cards, one to six hands and a pile. It knows no game's rules.
//
//   order 10D 4S …   chance: the deck from the top; label deck:N for the Nth shuffle
//   deal             one card to the hand whose turn it is
//   deal 2           one card to hand 2
//   each 5           five cards to every hand, in turn
//   hands 3          deals the cards that are held again, in turn, into three hands
//   sort             puts every hand in order
//   shuffle          gathers all the cards and shuffles them
//   cards 32         does so with a deck of 32, or of 52
//   jokers 2         does so with two jokers, one or none
//   play QH          from the hand that holds it to the pile
//   turn             the deck's top card to the pile
//   take 2           the pile's top card to hand 2
//   restock          shuffles the pile, but for its top card, to make an empty deck new
//   hide, show       turn every hand face down, or up; it then stays so
//   show 2           turns hand 2 face up
#pragma once

#include <array>
#include <optional>

#include "core/game.hpp"
#include "games/cards/card.hpp"

namespace chance::deck {

inline constexpr int most_hands = 6;

struct State {
  Pack pack;
  Cards stock = new_deck();  // what is left of the deck, top first
  bool shuffle_due = true;
  std::vector<Cards> hands = std::vector<Cards>(1);
  Cards held;  // the cards of all hands, in the order in which they came
  Cards pile;  // top last
  std::array<bool, most_hands> face_down = {};
  int next_hand = 0;
  int shuffles = 0;

  int cards_left() const { return static_cast<int>(stock.size()); }
  int hand_count() const { return static_cast<int>(hands.size()); }
  bool has_cards_out() const { return !held.empty() || !pile.empty(); }
  // Whether the hands are kept from each other, so that one is seen only by whoever picks it up.
  bool is_secret() const { return face_down != decltype(face_down){}; }
  // Whether a hand's cards may be seen, or heard, while `picked_up` is in view.
  bool shows(int hand, std::optional<int> picked_up) const {
    return hand == picked_up ? !face_down[hand] : !is_secret();
  }
  bool can_restock() const { return stock.empty() && pile.size() > 1; }
  // From 0; nothing if no hand holds it.
  std::optional<int> holder_of(Card card) const;

  bool operator==(const State&) const = default;
};

struct Move {
  enum class Kind : std::uint8_t {
    Order,
    Deal,
    DealTo,
    DealEach,
    Hands,
    Sort,
    Shuffle,
    Size,
    Jokers,
    Play,
    Turn,
    Take,
    Restock,
    Hide,
    Show,
    ShowOne
  };

  Kind kind = Kind::Deal;
  int number = 0;    // a hand, from 1, or a count
  Cards cards = {};  // for Order and Play

  bool shuffles() const {
    return kind == Kind::Shuffle || kind == Kind::Size || kind == Kind::Jokers ||
           kind == Kind::Restock;
  }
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
