// Yacht: twelve rounds, with smaller straights and no Three of a Kind.
#pragma once

#include "games/yahtzee/variants/card.hpp"

namespace chance::yahtzee::known {

constexpr int sum_of_house_or_yacht(const Frequencies& dice) {
  return is_full_house(dice) || most_alike(dice) == dice_count ? sum_of_all(dice) : 0;
}

inline constexpr auto yacht_card = card_with(std::to_array<BoxRule>({
    {Box::Choice, sum_of_all, {2, 3, 5, 6, 6}, 21, msg("Sum of all dice")},
    {Box::FourOfAKind, sum_of_all_if_alike<4>, {4, 4, 4, 4, 6}, 12, msg("Sum of all dice")},
    {Box::FullHouse, sum_of_house_or_yacht, {3, 3, 3, 6, 6}, 16, msg("Sum of all dice")},
    {Box::SmallStraight, any_run<4, 15>, {1, 2, 3, 4, 6}, 13, msg("15 points")},
    {Box::LargeStraight, any_run<5, 30>, {2, 3, 4, 5, 6}, 20, msg("30 points")},
    {Box::Yacht, all_alike, {6, 6, 6, 6, 6}, 12, msg("50 points")},
}));

inline constexpr Variant yacht = {
    .game = "yacht",
    .name = msg("Yacht"),
    .explanation = msg("Twelve boxes, with straights of 15 and 30, and no joker."),
    .footnote = msg("Five alike also count as a full house."),
    .advisor = {"yacht-advisor", msg("Yacht Advisor")},
    .experiment_title = msg("Perfect Yacht"),
    .card = yacht_card,
    .five_alike = Box::Yacht,
    .catch_all = Box::Choice,
    .upper_bonus = 35};

}  // namespace chance::yahtzee::known
