// The names of poker hands, and how many there are of each.
#include "games/cards/poker.hpp"

#include <doctest/doctest.h>

#include <numeric>
#include <utility>

namespace chance::poker {
namespace {

TEST_CASE("five cards are named as in poker, with jokers wild") {
  for (const auto& [cards, name] : std::to_array<std::pair<const char*, const char*>>({
           {"QC KD AH 2S 3S", "High Card"},
           {"QC QD AH 2S 3S", "One Pair"},
           {"RJ QD AH 2S 7S", "One Pair"},
           {"QC QD AH AS 3S", "Two Pair"},
           {"QC QD QH AS 3S", "Three of a Kind"},
           {"AC 2D 3H 4S 5S", "Straight"},
           {"AC KD QH JS 10S", "Straight"},
           {"AC BJ QH RJ 10S", "Straight"},
           {"2H 9H QH RJ 4H", "Flush"},
           {"QC QD AH AS BJ", "Full House"},
           {"QC QD RJ AS BJ", "Four of a Kind"},
           {"9H RJ JH BJ KH", "Straight Flush"},
           {"7C 7D 7H RJ BJ", "Five of a Kind"},
       })) {
    const std::string hand = cards;
    CAPTURE(hand);
    CHECK(name_of(classify(*parse_cards(hand))).english() == name);
  }
}

TEST_CASE("the hands of 52 cards are counted as published") {
  CHECK(count_hands({}) ==
        Counts{1'302'540, 1'098'240, 123'552, 54'912, 10'200, 5'108, 3'744, 624, 40, 0});
  const Counts with_jokers = count_hands({.jokers = 2});
  CHECK(std::accumulate(with_jokers.begin(), with_jokers.end(), 0) == 3'162'510);
}

void deal_every_hand(std::span<const Card> deck, Cards& hand, Counts& counts) {
  if (hand.size() == hand_size) {
    ++counts[static_cast<std::size_t>(classify(hand))];
    return;
  }
  for (std::size_t next = 0; next < deck.size(); ++next) {
    hand.push_back(deck[next]);
    deal_every_hand(deck.subspan(next + 1), hand, counts);
    hand.pop_back();
  }
}

TEST_CASE("the hands of 32 cards and two jokers are counted as by dealing every one") {
  const Pack pack{Pack::short_size, 2};
  Cards hand;
  Counts dealt{};
  deal_every_hand(new_deck(pack), hand, dealt);
  CHECK(count_hands(pack) == dealt);
}

}  // namespace
}  // namespace chance::poker
