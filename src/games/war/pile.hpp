// A stack of cards that never allocates, so that War can be simulated through its real rules.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <span>

#include "games/cards/card.hpp"

namespace chance::war {

class Pile {
 public:
  Pile() = default;
  explicit Pile(std::span<const Card> cards) { add(cards); }

  int size() const { return size_; }
  bool empty() const { return size_ == 0; }

  // In the order in which they were added.
  std::span<const Card> cards() const { return std::span(cards_).first(size_); }
  std::span<Card> cards() { return std::span(cards_).first(size_); }
  Card top() const { return cards().back(); }

  void add(Card card) {
    assert(size_ < deck_size);
    cards_[size_++] = card;
  }
  void add(std::span<const Card> cards) {
    for (const Card card : cards) add(card);
  }
  Card take() {
    assert(!empty());
    return cards_[--size_];
  }
  void clear() { size_ = 0; }

  bool operator==(const Pile& other) const {
    return size_ == other.size_ &&
           std::equal(cards_.begin(), cards_.begin() + size_, other.cards_.begin());
  }

 private:
  std::array<Card, deck_size> cards_;
  std::uint8_t size_ = 0;
};

}  // namespace chance::war
