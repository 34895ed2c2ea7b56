// Playing cards, shared by the table's deck and by War.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "core/random.hpp"

namespace chance {

inline constexpr int rank_count = 13;
inline constexpr int deck_size = 52;

enum class Suit : std::uint8_t { Clubs, Diamonds, Hearts, Spades };

enum class Rank : std::uint8_t {
  Ace = 1,
  Two,
  Three,
  Four,
  Five,
  Six,
  Seven,
  Eight,
  Nine,
  Ten,
  Jack,
  Queen,
  King,
};

// Cards compare in the order of a new deck.
struct Card {
  Suit suit = Suit::Clubs;
  Rank rank = Rank::Ace;

  // The card's place in a new deck, from 0.
  constexpr int index() const {
    return static_cast<int>(suit) * rank_count + static_cast<int>(rank) - 1;
  }
  static constexpr Card from_index(int index) {
    return {static_cast<Suit>(index / rank_count), static_cast<Rank>(index % rank_count + 1)};
  }

  auto operator<=>(const Card&) const = default;
};

using Cards = std::vector<Card>;

// Clubs, Diamonds, Hearts, Spades, each from Ace to King.
Cards new_deck();
Cards shuffled_deck(ByteSource& source);

// Whether two lists hold the same cards, each once, in any order.
bool same_cards(std::span<const Card> left, std::span<const Card> right);

// In the player's language.
std::string_view rank_name(Rank rank);   // "Queen", "10"
std::string_view rank_index(Rank rank);  // as in a card's corner: "Q", "10"
std::string card_name(Card card);        // "Queen of Hearts"

// Cards as moves write them, in any language: "QH 10D AS".
std::string format_cards(std::span<const Card> cards);
Result<Cards> parse_cards(std::string_view text);

}  // namespace chance
