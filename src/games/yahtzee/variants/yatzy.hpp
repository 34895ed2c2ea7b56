// Scandinavian Yatzy, in which a box counts only the dice that make it.
#pragma once

#include "games/yahtzee/variants/card.hpp"

namespace chance::yahtzee::known {

// Only the dice of the highest groups count, and each group is of another face.
template <int Alike, int Groups = 1>
constexpr int sum_of_groups(const Frequencies& dice) {
  int total = 0;
  int found = 0;
  for (std::size_t face = face_count; face > 0 && found < Groups; --face) {
    if (dice[face - 1] < Alike) continue;
    total += Alike * static_cast<int>(face);
    ++found;
  }
  return found == Groups ? total : 0;
}

template <int Lowest>
constexpr int sum_of_run_from(const Frequencies& dice) {
  return longest_run(dice) == dice_count && dice[Lowest - 1] > 0 && dice[Lowest + 3] > 0
             ? sum_of_all(dice)
             : 0;
}

constexpr int sum_of_house(const Frequencies& dice) {
  return is_full_house(dice) ? sum_of_all(dice) : 0;
}

inline constexpr auto yatzy_card = card_with(std::to_array<BoxRule>({
    {Box::OnePair, sum_of_groups<2>, {6, 6, 1, 3, 4}, 10, msg("Sum of the pair")},
    {Box::TwoPairs, sum_of_groups<2, 2>, {5, 5, 3, 3, 1}, 17, msg("Sum of the pairs")},
    {Box::ThreeOfAKind, sum_of_groups<3>, {5, 5, 5, 2, 4}, 13, msg("Sum of the three")},
    {Box::FourOfAKind, sum_of_groups<4>, {4, 4, 4, 4, 6}, 11, msg("Sum of the four")},
    {Box::SmallStraight, sum_of_run_from<1>, {1, 2, 3, 4, 5}, 7, msg("1 to 5: 15 points")},
    {Box::LargeStraight, sum_of_run_from<2>, {2, 3, 4, 5, 6}, 11, msg("2 to 6: 20 points")},
    {Box::FullHouse, sum_of_house, {3, 3, 3, 6, 6}, 18, msg("Sum of all dice")},
    {Box::Chance, sum_of_all, {2, 3, 5, 6, 6}, 21, msg("Sum of all dice")},
    {Box::Yatzy, all_alike, {6, 6, 6, 6, 6}, 12, msg("50 points")},
}));

inline constexpr Variant yatzy = {
    .game = "yatzy",
    .name = msg("Yatzy"),
    .explanation =
        msg("The Scandinavian card: fifteen boxes with pairs, a bonus of 50 and no joker."),
    .footnote = msg("The two pairs must be of different faces."),
    .advisor = {"yatzy-advisor", msg("Yatzy Advisor")},
    .experiment_title = msg("Perfect Yatzy"),
    .card = yatzy_card,
    .five_alike = Box::Yatzy,
    .upper_bonus = 50};

}  // namespace chance::yahtzee::known
