// Naming poker hands, and counting them rank by rank.
#include "games/cards/poker.hpp"

#include <algorithm>
#include <bit>

namespace chance::poker {
namespace {

constexpr int suits = 4;

// All that matters of the cards that are no jokers, but for their suits.
struct Ranks {
  unsigned present = 0;  // bit n for rank n
  int cards = 0;
  int most_alike = 0;

  Ranks with(int rank, int alike) const {
    return {present | (alike > 0 ? 1U << rank : 0), cards + alike, std::max(most_alike, alike)};
  }
  int different() const { return std::popcount(present); }
};

bool within_five(unsigned ranks) { return ranks >> std::countr_zero(ranks) < 1U << hand_size; }

bool is_straight(Ranks ranks) {
  constexpr unsigned ace = 1U << static_cast<unsigned>(Rank::Ace);
  const unsigned ace_high = (ranks.present & ~ace) | (ranks.present & ace) << rank_count;
  return ranks.most_alike == 1 && (within_five(ranks.present) || within_five(ace_high));
}

// Jokers make up the five.
Hand best_hand(Ranks ranks, bool one_suit) {
  const int alike = ranks.most_alike + hand_size - ranks.cards;
  if (alike == 5) return Hand::FiveAlike;
  if (one_suit && is_straight(ranks)) return Hand::StraightFlush;
  if (alike == 4) return Hand::FourAlike;
  if (ranks.different() == 2) return Hand::FullHouse;
  if (one_suit) return Hand::Flush;
  if (is_straight(ranks)) return Hand::Straight;
  if (alike == 3) return Hand::ThreeAlike;
  if (ranks.different() == 3) return Hand::TwoPairs;
  return alike == 2 ? Hand::Pair : Hand::HighCard;
}

int choose(int from, int count) {
  return count == 0 ? 1 : choose(from, count - 1) * (from - count + 1) / count;
}

// Adds the hands that have `so_far` below this rank, which can be picked in `ways` ways.
void count_from(int rank, Ranks so_far, int ways, Pack pack, Counts& counts) {
  const int missing = hand_size - so_far.cards;
  if (rank <= rank_count && missing > 0) {
    const int most = pack.has(static_cast<Rank>(rank)) ? std::min(suits, missing) : 0;
    for (int alike = 0; alike <= most; ++alike)
      count_from(rank + 1, so_far.with(rank, alike), ways * choose(suits, alike), pack, counts);
  } else if (missing <= pack.jokers) {
    const int suited = so_far.most_alike == 1 ? suits : 0;
    const int joker_ways = choose(pack.jokers, missing);
    counts[static_cast<std::size_t>(best_hand(so_far, true))] += suited * joker_ways;
    counts[static_cast<std::size_t>(best_hand(so_far, false))] += (ways - suited) * joker_ways;
  }
}

}  // namespace

Hand classify(std::span<const Card> five_cards) {
  std::array<int, rank_count + 1> alike{};
  unsigned suits_present = 0;
  for (const Card card : five_cards) {
    if (card.rank == Rank::Joker) continue;
    ++alike[static_cast<std::size_t>(card.rank)];
    suits_present |= 1U << static_cast<unsigned>(card.suit);
  }
  Ranks ranks;
  for (int rank = 1; rank <= rank_count; ++rank) ranks = ranks.with(rank, alike[rank]);
  return best_hand(ranks, std::has_single_bit(suits_present));
}

Message name_of(Hand hand) {
  static constexpr std::array<Message, hand_kinds> names = {
      msg_in("poker", "High Card"),      msg_in("poker", "One Pair"),
      msg_in("poker", "Two Pair"),       msg_in("poker", "Three of a Kind"),
      msg_in("poker", "Straight"),       msg_in("poker", "Flush"),
      msg_in("poker", "Full House"),     msg_in("poker", "Four of a Kind"),
      msg_in("poker", "Straight Flush"), msg_in("poker", "Five of a Kind")};
  return names[static_cast<std::size_t>(hand)];
}

Counts count_hands(Pack pack) {
  Counts counts{};
  count_from(1, {}, 1, pack, counts);
  return counts;
}

}  // namespace chance::poker
