// Kniffel: Yahtzee's card, under the rules of its German maker.
#pragma once

#include "games/yahtzee/variants/yahtzee.hpp"

namespace chance::yahtzee::known {

inline constexpr Variant kniffel = yahtzee_with(
    {.name = msg("Kniffel"),
     .id = "kniffel",
     .title = msg("Kniffel"),
     .explanation = msg("Another five alike earns 50, and the highest score of any open box."),
     .extras_name = msg("Extra Kniffels"),
     .extra_bonus_name = msg("Kniffel bonus"),
     .extra_bonus = 50,
     .joker = Joker::Earned,
     .joker_points = {5, 10, 15, 20, 25, 30, 30, 30, 25, 30, 40, 50, 30}});

}  // namespace chance::yahtzee::known
