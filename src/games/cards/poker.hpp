// What five cards are in poker, and how rare that is. Jokers are wild, and an Ace is high or low.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "base/message.hpp"
#include "games/cards/card.hpp"

namespace chance::poker {

inline constexpr int hand_size = 5;

enum class Hand : std::uint8_t {
  HighCard,
  Pair,
  TwoPairs,
  ThreeAlike,
  Straight,
  Flush,
  FullHouse,
  FourAlike,
  StraightFlush,
  FiveAlike,
};
inline constexpr std::size_t hand_kinds = 10;

Hand classify(std::span<const Card> five_cards);
Message name_of(Hand hand);

// How many of the hands that a pack can deal are of each kind.
using Counts = std::array<int, hand_kinds>;
Counts count_hands(Pack pack);

}  // namespace chance::poker
