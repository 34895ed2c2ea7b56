// How the table's dice are shown in Odds.
#pragma once

#include "games/roll/roll.hpp"
#include "ui/games/odds_views.hpp"

namespace chance::ui {

DrawTrial draw_roll_trial;

inline constexpr OddsViews roll_odds = {draw_roll_trial, 130};

}  // namespace chance::ui
