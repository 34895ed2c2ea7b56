// The rules of the table's deck.
#include "games/deck/deck.hpp"

#include <algorithm>
#include <array>

#include "base/message.hpp"
#include "core/move_text.hpp"

namespace chance::deck {
namespace {

using Kind = Move::Kind;

struct Verb {
  Kind kind;
  std::string_view word;
  bool numbered;
};

constexpr std::array<Verb, 6> verbs = {{{Kind::Deal, "deal", false},
                                        {Kind::DealTo, "deal", true},
                                        {Kind::DealEach, "each", true},
                                        {Kind::Hands, "hands", true},
                                        {Kind::Sort, "sort", false},
                                        {Kind::Shuffle, "shuffle", false}}};

Status check_supply(const State& state, int hands, int cards_each) {
  if (state.cards_left() == 0) return refuse("The deck is empty: shuffle to deal again.");
  if (cards_each < 1) return refuse("Deal at least 1 card to each hand, not {number}.", cards_each);
  const int left = state.cards_left();
  if (cards_each <= left / hands) return {};
  if (hands == 1) {
    return Error{tr_n("The deck has {count} card: too few to give {each} each to 1 hand.",
                      "The deck has {count} cards: too few to give {each} each to 1 hand.", left,
                      cards_each)};
  }
  return Error{tr_n("The deck has {count} card: too few to give {each} each to {hands} hands.",
                    "The deck has {count} cards: too few to give {each} each to {hands} hands.",
                    left, cards_each, hands)};
}

Status check(const State& state, const Move& move) {
  if (state.order.empty() != (move.kind == Kind::Order)) {
    return state.order.empty() ? refuse("The deck must be shuffled first.")
                               : refuse("No shuffle is due.");
  }
  switch (move.kind) {
    case Kind::Order:
      if (same_cards(move.order, new_deck())) return {};
      return refuse("A shuffle must hold each of the 52 cards once.");
    case Kind::Deal: return check_supply(state, 1, 1);
    case Kind::DealTo:
      if (move.number >= 1 && move.number <= state.hand_count()) return check_supply(state, 1, 1);
      return refuse("There is no hand {number}.", move.number);
    case Kind::DealEach: return check_supply(state, state.hand_count(), move.number);
    case Kind::Hands:
      if (move.number >= 1 && move.number <= most_hands) return {};
      return refuse("There can be 1 to {most} hands, not {number}.", most_hands, move.number);
    case Kind::Sort:
    case Kind::Shuffle: break;
  }
  return {};
}

void deal_to(State& state, int hand) {
  const Card top = state.order[static_cast<std::size_t>(state.dealt++)];
  state.hands[static_cast<std::size_t>(hand)].push_back(top);
}

void deal_in_turn(State& state, int cards) {
  for (int card = 0; card < cards; ++card) {
    deal_to(state, state.next_hand);
    state.next_hand = (state.next_hand + 1) % state.hand_count();
  }
}

// Puts the cards back on the deck as they came off it, and returns how many there were.
int gather(State& state, int hands) {
  state.hands.assign(static_cast<std::size_t>(hands), {});
  state.next_hand = 0;
  return std::exchange(state.dealt, 0);
}

}  // namespace

Turn Deck::turn(const State& state) {
  return state.order.empty() ? Turn::chance() : Turn::player(0);
}

std::vector<Move> Deck::legal_moves(const State& state) {
  std::vector<Move> moves;
  for (const Verb& verb : verbs) {
    for (int number = 1; number <= (verb.numbered ? deck_size : 1); ++number) {
      const Move move{verb.kind, verb.numbered ? number : 0};
      if (check(state, move)) moves.push_back(move);
    }
  }
  return moves;
}

Status Deck::apply(State& state, const Move& move) {
  if (Status legal = check(state, move); !legal) return legal;
  switch (move.kind) {
    case Kind::Order:
      state.order = move.order;
      ++state.shuffles;
      break;
    case Kind::Deal: deal_in_turn(state, 1); break;
    case Kind::DealTo: deal_to(state, move.number - 1); break;
    case Kind::DealEach: deal_in_turn(state, move.number * state.hand_count()); break;
    case Kind::Hands: deal_in_turn(state, gather(state, move.number)); break;
    case Kind::Sort:
      for (Cards& hand : state.hands) std::ranges::sort(hand, {}, &Card::index);
      break;
    case Kind::Shuffle:
      gather(state, state.hand_count());
      state.order.clear();
      break;
  }
  return {};
}

std::string Deck::chance_label(const State& state) { return concat("deck:", state.shuffles + 1); }

Move Deck::sample(const State& /*state*/, ByteSource& source) {
  return {Kind::Order, 0, shuffled_deck(source)};
}

Result<Move> Deck::parse(std::string_view text) {
  const auto [word, argument] = split_move(text);
  if (word == "order") {
    auto cards = parse_cards(argument);
    if (!cards) return cards.error();
    return Move{Kind::Order, 0, *std::move(cards)};
  }
  const auto number = parse_between(argument, 0, deck_size);
  for (const Verb& verb : verbs) {
    if (verb.word == word && (verb.numbered ? number.has_value() : argument.empty())) {
      return Move{verb.kind, number.value_or(0)};
    }
  }
  return unknown_move(text, english("deal, deal 2, each 5, hands 3, sort, shuffle"));
}

std::string Deck::format(const Move& move) {
  for (const Verb& verb : verbs) {
    if (verb.kind != move.kind) continue;
    return verb.numbered ? concat(verb.word, ' ', move.number) : std::string(verb.word);
  }
  return "order " + format_cards(move.order);
}

}  // namespace chance::deck
