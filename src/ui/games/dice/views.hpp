// How any dice are shown in Odds.
#pragma once

#include <array>

#include "base/message.hpp"
#include "games/dice/experiment.hpp"
#include "ui/games/odds_views.hpp"

namespace chance::ui {

DrawTrial draw_dice_trial;
MakeLesson make_grid_lesson;

inline constexpr std::array any_dice_lessons = {
    ListedLesson{msg("Grid"), make_grid_lesson, dice::two_dice}};

inline constexpr OddsViews any_dice_odds = {draw_dice_trial, 56, any_dice_lessons};

}  // namespace chance::ui
