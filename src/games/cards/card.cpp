// Decks, and the names of cards.
#include "games/cards/card.hpp"

#include <array>
#include <bit>
#include <optional>

#include "base/text.hpp"

namespace chance {
namespace {

constexpr std::array<std::string_view, rank_count> rank_names = {
    "Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"};
constexpr std::array<std::string_view, 4> suit_names = {"Clubs", "Diamonds", "Hearts", "Spades"};

std::uint64_t as_bits(std::span<const Card> cards) {
  std::uint64_t bits = 0;
  for (const Card card : cards) bits |= std::uint64_t{1} << card.index();
  return bits;
}

std::optional<Card> parse_card(std::string_view code) {
  const std::string_view rank = code.substr(0, code.size() - 1);
  for (int index = 0; index < deck_size; ++index) {
    const Card card = Card::from_index(index);
    if (code.back() == suit_name(card.suit).front() && rank == rank_index(card.rank)) return card;
  }
  return std::nullopt;
}

}  // namespace

Cards new_deck() {
  Cards deck;
  deck.reserve(deck_size);
  for (int index = 0; index < deck_size; ++index) deck.push_back(Card::from_index(index));
  return deck;
}

Cards shuffled_deck(ByteSource& source) {
  Cards deck = new_deck();
  shuffle(std::span(deck), source);
  return deck;
}

bool same_cards(std::span<const Card> left, std::span<const Card> right) {
  const std::uint64_t bits = as_bits(left);
  return left.size() == right.size() && std::popcount(bits) == std::ssize(left) &&
         bits == as_bits(right);
}

std::string_view rank_name(Rank rank) { return rank_names[static_cast<std::size_t>(rank) - 1]; }

std::string_view rank_index(Rank rank) {
  return rank_name(rank).substr(0, rank == Rank::Ten ? 2 : 1);
}

std::string_view suit_name(Suit suit) { return suit_names[static_cast<std::size_t>(suit)]; }

std::string card_name(Card card) {
  return concat(rank_name(card.rank), " of ", suit_name(card.suit));
}

std::string format_cards(std::span<const Card> cards) {
  std::string text;
  for (const Card card : cards) {
    text += concat(text.empty() ? "" : " ", rank_index(card.rank), suit_name(card.suit).front());
  }
  return text;
}

Result<Cards> parse_cards(std::string_view text) {
  Cards cards;
  for (const std::string_view code : split(text)) {
    const auto card = parse_card(ascii_upper(code));
    if (!card)
      return Error{concat(in_quotes(code), " is not a card: write cards like QH, 10D or AS.")};
    cards.push_back(*card);
  }
  return cards;
}

}  // namespace chance
