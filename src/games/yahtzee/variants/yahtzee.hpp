// Yahtzee, with four ways to treat an extra Yahtzee.
#pragma once

#include "games/yahtzee/variants/card.hpp"

namespace chance::yahtzee::known {

constexpr int house_for_25(const Frequencies& dice) { return is_full_house(dice) ? 25 : 0; }

inline constexpr auto yahtzee_card = card_with(std::to_array<BoxRule>({
    {Box::ThreeOfAKind, sum_of_all_if_alike<3>, {5, 5, 5, 2, 4}, 19, msg("Sum of all dice")},
    {Box::FourOfAKind, sum_of_all_if_alike<4>, {4, 4, 4, 4, 6}, 12, msg("Sum of all dice")},
    {Box::FullHouse, house_for_25, {3, 3, 3, 6, 6}, 19, msg("25 points")},
    {Box::SmallStraight, any_run<4, 30>, {1, 2, 3, 4, 6}, 27, msg("30 points")},
    {Box::LargeStraight, any_run<5, 40>, {2, 3, 4, 5, 6}, 28, msg("40 points")},
    {Box::Yahtzee, all_alike, {6, 6, 6, 6, 6}, 12, msg("50 points")},
    {Box::Chance, sum_of_all, {2, 3, 5, 6, 6}, 21, msg("Sum of all dice")},
}));

// All that differs between Yahtzee's rule sets. The fields are a Variant's.
struct ExtraYahtzeeRules {
  Message name = msg("Yahtzee");
  std::string_view id;
  Message title;
  Message short_title = {};
  Message explanation;
  Message extras_name = msg("Extra Yahtzees");
  Message extra_bonus_name = msg("Yahtzee bonus");
  int extra_bonus = 0;
  Joker joker = Joker::None;
  JokerPoints joker_points = {};
  bool house_rule = false;
};

constexpr Variant yahtzee_with(const ExtraYahtzeeRules& rules) {
  return {.game = "yahtzee",
          .name = rules.name,
          .id = rules.id,
          .title = rules.title,
          .short_title = rules.short_title.empty() ? rules.title : rules.short_title,
          .explanation = rules.explanation,
          .extras_name = rules.extras_name,
          .extra_bonus_name = rules.extra_bonus_name,
          .advisor = {"advisor", msg("Yahtzee Advisor")},
          .experiment_title = msg("Perfect Yahtzee"),
          .card = yahtzee_card,
          .upper_bonus = 35,
          .extra_bonus = rules.extra_bonus,
          .joker = rules.joker,
          .joker_points = rules.joker_points,
          .house_rule = rules.house_rule};
}

// A joker makes a full house and either straight.
inline constexpr JokerPoints as_any_pattern = {0, 0, 0, 0, 0, 0, 0, 0, 25, 30, 40};

inline constexpr Variant official = yahtzee_with(
    {.id = "forced",
     .title = msg("Official rules"),
     .short_title = msg("Official"),
     .explanation =
         msg("Another five alike earns 100 and must go in its upper box; if that is filled, "
             "it counts as any lower box."),
     .extra_bonus = 100,
     .joker = Joker::Forced,
     .joker_points = as_any_pattern});

inline constexpr Variant free_joker = yahtzee_with(
    {.id = "free",
     .title = msg("Free joker"),
     .explanation =
         msg("Another five alike earns 100 and may go anywhere; if its upper box is filled, "
             "it counts as any lower box."),
     .extra_bonus = 100,
     .joker = Joker::Free,
     .joker_points = as_any_pattern});

inline constexpr Variant bonus_only = yahtzee_with(
    {.id = "bonus",
     .title = msg("Bonus only"),
     .explanation =
         msg("Another five alike earns 100, but never counts as a full house or a straight."),
     .extra_bonus = 100,
     .house_rule = true});

inline constexpr Variant no_extras = yahtzee_with(
    {.id = "none",
     .title = msg("No extras"),
     .explanation = msg("Another five alike is a roll like any other, with no bonus and no joker."),
     .house_rule = true});

}  // namespace chance::yahtzee::known
