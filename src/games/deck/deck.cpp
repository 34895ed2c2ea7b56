// The rules of the table's deck.
#include "games/deck/deck.hpp"

#include <algorithm>
#include <array>
#include <utility>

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

constexpr auto verbs = std::to_array<Verb>({
    {Kind::Deal, "deal", false},
    {Kind::DealTo, "deal", true},
    {Kind::DealEach, "each", true},
    {Kind::Hands, "hands", true},
    {Kind::Sort, "sort", false},
    {Kind::Shuffle, "shuffle", false},
    {Kind::Size, "cards", true},
    {Kind::Jokers, "jokers", true},
    {Kind::Turn, "turn", false},
    {Kind::Take, "take", true},
    {Kind::Restock, "restock", false},
    {Kind::Hide, "hide", false},
    {Kind::Show, "show", false},
    {Kind::ShowOne, "show", true},
});

constexpr int most_cards = deck_size + Pack::most_jokers;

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
  if (state.shuffle_due != (move.kind == Kind::Order)) {
    return state.shuffle_due ? refuse("The deck must be shuffled first.")
                             : refuse("No shuffle is due.");
  }
  const bool names_a_hand =
      move.kind == Kind::DealTo || move.kind == Kind::Take || move.kind == Kind::ShowOne;
  if (names_a_hand && (move.number < 1 || move.number > state.hand_count()))
    return refuse("There is no hand {number}.", move.number);

  switch (move.kind) {
    case Kind::Order:
      if (same_cards(move.cards, state.stock)) return {};
      return refuse("A shuffle must hold each of the {number} cards once.", state.cards_left());
    case Kind::Deal:
    case Kind::DealTo:
    case Kind::Turn: return check_supply(state, 1, 1);
    case Kind::DealEach: return check_supply(state, state.hand_count(), move.number);
    case Kind::Hands:
      if (move.number >= 1 && move.number <= most_hands) return {};
      return refuse("There can be 1 to {most} hands, not {number}.", most_hands, move.number);
    case Kind::Size:
      if (move.number == deck_size || move.number == Pack::short_size) return {};
      return refuse("A deck has 32 or 52 cards, not {number}.", move.number);
    case Kind::Jokers:
      if (move.number >= 0 && move.number <= Pack::most_jokers) return {};
      return refuse("A deck has at most 2 jokers, not {number}.", move.number);
    case Kind::Play:
      if (move.cards.size() != 1) return refuse("Play one card at a time.");
      if (state.holder_of(move.cards.front())) return {};
      return refuse("{card} is in no hand.", card_name(move.cards.front()));
    case Kind::Take: return state.pile.empty() ? refuse("The pile is empty.") : Status();
    case Kind::Restock:
      if (state.can_restock()) return {};
      return refuse("That takes an empty deck, and at least 2 cards on the pile.");
    default: return {};
  }
}

Card take_top(Cards& stock) {
  const Card top = stock.front();
  stock.erase(stock.begin());
  return top;
}

void give(State& state, int hand, Card card) {
  state.hands[hand].push_back(card);
  state.held.push_back(card);
}

void give_in_turn(State& state, Card card) {
  give(state, state.next_hand, card);
  state.next_hand = (state.next_hand + 1) % state.hand_count();
}

// Returns the cards that were held.
Cards empty_hands(State& state, int hands) {
  state.hands.assign(static_cast<std::size_t>(hands), {});
  state.next_hand = 0;
  return std::exchange(state.held, {});
}

void gather(State& state, Pack pack) {
  empty_hands(state, state.hand_count());
  state.pile.clear();
  state.pack = pack;
  state.stock = new_deck(pack);
  state.shuffle_due = true;
}

void play_to_pile(State& state, Card card) {
  std::erase(state.hands[*state.holder_of(card)], card);
  std::erase(state.held, card);
  state.pile.push_back(card);
}

void restock(State& state) {
  state.stock = std::exchange(state.pile, {state.pile.back()});
  state.stock.pop_back();
  state.shuffle_due = true;
}

}  // namespace

std::optional<int> State::holder_of(Card card) const {
  for (int hand = 0; hand < hand_count(); ++hand) {
    if (std::ranges::count(hands[hand], card) > 0) return hand;
  }
  return std::nullopt;
}

Turn Deck::turn(const State& state) { return state.shuffle_due ? Turn::chance() : Turn::player(0); }

std::vector<Move> Deck::legal_moves(const State& state) {
  std::vector<Move> moves;
  if (state.shuffle_due) return moves;
  for (const Verb& verb : verbs) {
    for (int number = 0; number <= (verb.numbered ? most_cards : 0); ++number) {
      if (const Move move{verb.kind, number}; check(state, move)) moves.push_back(move);
    }
  }
  for (const Card card : state.held) moves.push_back({Kind::Play, 0, {card}});
  return moves;
}

Status Deck::apply(State& state, const Move& move) {
  if (Status legal = check(state, move); !legal) return legal;
  switch (move.kind) {
    case Kind::Order:
      state.stock = move.cards;
      state.shuffle_due = false;
      ++state.shuffles;
      break;
    case Kind::Deal: give_in_turn(state, take_top(state.stock)); break;
    case Kind::DealTo: give(state, move.number - 1, take_top(state.stock)); break;
    case Kind::DealEach:
      for (int card = 0; card < move.number * state.hand_count(); ++card)
        give_in_turn(state, take_top(state.stock));
      break;
    case Kind::Hands:
      for (const Card card : empty_hands(state, move.number)) give_in_turn(state, card);
      break;
    case Kind::Sort:
      for (Cards& hand : state.hands) std::ranges::sort(hand, {}, &Card::index);
      break;
    case Kind::Shuffle: gather(state, state.pack); break;
    case Kind::Size: gather(state, {move.number, state.pack.jokers}); break;
    case Kind::Jokers: gather(state, {state.pack.size, move.number}); break;
    case Kind::Play: play_to_pile(state, move.cards.front()); break;
    case Kind::Turn: state.pile.push_back(take_top(state.stock)); break;
    case Kind::Take:
      give(state, move.number - 1, state.pile.back());
      state.pile.pop_back();
      break;
    case Kind::Restock: restock(state); break;
    case Kind::Hide:
    case Kind::Show: state.face_down.fill(move.kind == Kind::Hide); break;
    case Kind::ShowOne: state.face_down[move.number - 1] = false; break;
  }
  return {};
}

std::string Deck::chance_label(const State& state) { return concat("deck:", state.shuffles + 1); }

Move Deck::sample(const State& state, ByteSource& source) {
  Move move{Kind::Order, 0, state.stock};
  shuffle(std::span(move.cards), source);
  return move;
}

Result<Move> Deck::parse(std::string_view text) {
  const auto [word, argument] = split_move(text);
  if (word == "order" || word == "play") {
    auto cards = parse_cards(argument);
    if (!cards) return cards.error();
    return Move{word == "play" ? Kind::Play : Kind::Order, 0, *std::move(cards)};
  }
  const auto number = parse_between(argument, 0, most_cards);
  for (const Verb& verb : verbs) {
    if (verb.word == word && (verb.numbered ? number.has_value() : argument.empty())) {
      return Move{verb.kind, number.value_or(0)};
    }
  }
  return unknown_move(text, english("deal, deal 2, each 5, hands 3, sort, play QH, shuffle"));
}

std::string Deck::format(const Move& move) {
  for (const Verb& verb : verbs) {
    if (verb.kind != move.kind) continue;
    return verb.numbered ? concat(verb.word, ' ', move.number) : std::string(verb.word);
  }
  return concat(move.kind == Kind::Play ? "play " : "order ", format_cards(move.cards));
}

}  // namespace chance::deck
