// How any dice are shown in Odds.
#pragma once

#include <array>

#include "games/dice/experiment.hpp"
#include "ui/games/odds_views.hpp"

namespace chance::ui {

MakeLesson make_grid_lesson;

inline constexpr std::array any_dice_lessons = {
    ListedLesson{msg("Grid"), make_grid_lesson, dice::two_dice}};

inline constexpr OddsViews any_dice_odds = {nullptr, 72, any_dice_lessons};

}  // namespace chance::ui
