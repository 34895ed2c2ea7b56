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
  Joker,  // the black one is of Clubs, and the red one of Diamonds
};

struct Card {
  Suit suit = Suit::Clubs;
  Rank rank = Rank::Ace;

  // The card's place in a new deck, from 0.
  constexpr int index() const {
    if (rank == Rank::Joker) return deck_size + static_cast<int>(suit);
    return static_cast<int>(suit) * rank_count + static_cast<int>(rank) - 1;
  }
  static constexpr Card from_index(int index) {
    if (index >= deck_size) return {static_cast<Suit>(index - deck_size), Rank::Joker};
    return {static_cast<Suit>(index / rank_count), static_cast<Rank>(index % rank_count + 1)};
  }

  constexpr bool is_red() const { return suit == Suit::Diamonds || suit == Suit::Hearts; }

  bool operator==(const Card&) const = default;
};

using Cards = std::vector<Card>;

// Which cards a deck has.
struct Pack {
  static constexpr int short_size = 32;  // from 7 up to Ace
  static constexpr int most_jokers = 2;

  int size = deck_size;  // without its jokers
  int jokers = 0;

  constexpr bool has(Rank rank) const {
    return size == deck_size || rank == Rank::Ace || rank >= Rank::Seven;
  }

  bool operator==(const Pack&) const = default;
};

// Clubs, Diamonds, Hearts, Spades, each from Ace to King; then the black joker and the red.
Cards new_deck(Pack pack = {});
Cards shuffled_deck(ByteSource& source);

// Whether two lists hold the same cards, each once, in any order.
bool same_cards(std::span<const Card> left, std::span<const Card> right);

// In the player's language. A joker has a name, but no rank to name.
std::string_view rank_name(Rank rank);   // "Queen", "10"
std::string_view rank_index(Rank rank);  // as in a card's corner: "Q", "10"
std::string card_name(Card card);        // "Queen of Hearts"

// Cards as moves write them, in any language: "QH 10D AS". The jokers are BJ and RJ.
std::string format_cards(std::span<const Card> cards);
Result<Cards> parse_cards(std::string_view text);

}  // namespace chance
