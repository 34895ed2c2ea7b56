// Decks, and the names of cards.
#include "games/cards/card.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <optional>

#include "base/message.hpp"
#include "base/text.hpp"

namespace chance {
namespace {

// As moves and records write them, in any language.
constexpr std::array<std::string_view, rank_count> rank_codes = {"A", "2", "3",  "4", "5", "6", "7",
                                                                 "8", "9", "10", "J", "Q", "K"};
constexpr std::string_view suit_codes = "CDHS";
constexpr std::array<std::string_view, Pack::most_jokers> joker_codes = {"BJ", "RJ"};

// The ranks that have a word in place of a number.
struct NamedRank {
  Rank rank;
  Message name;
  Message index;
  std::array<Message, 4> cards;  // by Suit
};

constexpr std::array named_ranks = std::to_array<NamedRank>({
    {Rank::Ace,
     msg("Ace"),
     // Translators: this and the next three letters are painted on cards. One letter from A to Z.
     msg_in("corner of an Ace", "A"),
     {msg("Ace of Clubs"), msg("Ace of Diamonds"), msg("Ace of Hearts"), msg("Ace of Spades")}},
    {Rank::Jack,
     msg("Jack"),
     msg_in("corner of a Jack", "J"),
     {msg("Jack of Clubs"), msg("Jack of Diamonds"), msg("Jack of Hearts"), msg("Jack of Spades")}},
    {Rank::Queen,
     msg("Queen"),
     msg_in("corner of a Queen", "Q"),
     {msg("Queen of Clubs"), msg("Queen of Diamonds"), msg("Queen of Hearts"),
      msg("Queen of Spades")}},
    {Rank::King,
     msg("King"),
     msg_in("corner of a King", "K"),
     {msg("King of Clubs"), msg("King of Diamonds"), msg("King of Hearts"), msg("King of Spades")}},
});

constexpr std::array numbered_cards = {msg("{number} of Clubs"), msg("{number} of Diamonds"),
                                       msg("{number} of Hearts"), msg("{number} of Spades")};

const NamedRank* find_named(Rank rank) {
  const auto found = std::ranges::find(named_ranks, rank, &NamedRank::rank);
  return found == named_ranks.end() ? nullptr : &*found;
}

std::string_view rank_code(Rank rank) { return rank_codes[static_cast<std::size_t>(rank) - 1]; }

std::string card_code(Card card) {
  if (card.rank == Rank::Joker) return std::string(joker_codes[card.is_red() ? 1 : 0]);
  return concat(rank_code(card.rank), suit_codes[static_cast<std::size_t>(card.suit)]);
}

std::uint64_t as_bits(std::span<const Card> cards) {
  std::uint64_t bits = 0;
  for (const Card card : cards) bits |= std::uint64_t{1} << card.index();
  return bits;
}

std::optional<Card> parse_card(std::string_view code) {
  if (const auto joker = std::ranges::find(joker_codes, code); joker != joker_codes.end())
    return Card::from_index(deck_size + static_cast<int>(joker - joker_codes.begin()));
  const std::size_t suit = suit_codes.find(code.back());
  const auto rank = std::ranges::find(rank_codes, code.substr(0, code.size() - 1));
  if (suit == code.npos || rank == rank_codes.end()) return std::nullopt;
  return Card{static_cast<Suit>(suit), static_cast<Rank>(rank - rank_codes.begin() + 1)};
}

}  // namespace

Cards new_deck(Pack pack) {
  Cards deck;
  deck.reserve(deck_size);
  for (int index = 0; index < deck_size + pack.jokers; ++index) {
    if (const Card card = Card::from_index(index); pack.has(card.rank)) deck.push_back(card);
  }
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

std::string_view rank_name(Rank rank) {
  const NamedRank* const named = find_named(rank);
  return named != nullptr ? named->name : rank_code(rank);
}

std::string_view rank_index(Rank rank) {
  const NamedRank* const named = find_named(rank);
  return named != nullptr ? named->index : rank_code(rank);
}

std::string card_name(Card card) {
  if (card.rank == Rank::Joker) return card.is_red() ? tr("Red joker") : tr("Black joker");
  const auto suit = static_cast<std::size_t>(card.suit);
  const NamedRank* const named = find_named(card.rank);
  return named != nullptr ? named->cards[suit].text() : numbered_cards[suit](rank_code(card.rank));
}

std::string format_cards(std::span<const Card> cards) {
  std::string text;
  for (const Card card : cards) text += concat(text.empty() ? "" : " ", card_code(card));
  return text;
}

Result<Cards> parse_cards(std::string_view text) {
  Cards cards;
  for (const std::string_view code : split(text)) {
    const auto card = parse_card(ascii_upper(code));
    if (!card)
      return refuse("{text} is not a card: write cards like QH, 10D or AS.", in_quotes(code));
    cards.push_back(*card);
  }
  return cards;
}

}  // namespace chance
