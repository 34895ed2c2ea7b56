// What cards are made of: the upper section, and the usual ways for a box to score.
#pragma once

#include "games/yahtzee/rules/variant.hpp"

namespace chance::yahtzee {

constexpr int sum_of_all(const Frequencies& dice) {
  int total = 0;
  int face = 0;
  for (const int count : dice) total += ++face * count;
  return total;
}

template <int Counted>
constexpr int sum_of_face(const Frequencies& dice) {
  return Counted * dice[Counted - 1];
}

template <int Alike>
constexpr int sum_of_all_if_alike(const Frequencies& dice) {
  return most_alike(dice) >= Alike ? sum_of_all(dice) : 0;
}

template <int Length, int Points>
constexpr int any_run(const Frequencies& dice) {
  return longest_run(dice) >= Length ? Points : 0;
}

constexpr int all_alike(const Frequencies& dice) {
  return most_alike(dice) == dice_count ? yahtzee_points : 0;
}

// The upper section, and under it these boxes.
template <std::size_t Count>
constexpr auto card_with(const std::array<BoxRule, Count>& lower) {
  std::array<BoxRule, face_count + Count> card = {{
      {Box::Ones, sum_of_face<1>, {1, 1, 1, 3, 5}, 2},
      {Box::Twos, sum_of_face<2>, {2, 2, 4, 5, 6}, 5},
      {Box::Threes, sum_of_face<3>, {3, 3, 3, 3, 1}, 8},
      {Box::Fours, sum_of_face<4>, {4, 4, 4, 2, 6}, 10},
      {Box::Fives, sum_of_face<5>, {5, 5, 1, 2, 4}, 13},
      {Box::Sixes, sum_of_face<6>, {6, 6, 6, 1, 3}, 16},
  }};
  std::ranges::copy(lower, card.begin() + face_count);
  return card;
}

}  // namespace chance::yahtzee
