// How the table's deck is shown in Odds.
#pragma once

#include <array>

#include "base/message.hpp"
#include "games/deck/deck.hpp"
#include "ui/games/odds_views.hpp"

namespace chance::ui {

DrawTrial draw_deck_trial;
MakeLesson make_steps_lesson;
MakeLesson make_paths_lesson;

inline constexpr std::array deck_lessons = {ListedLesson{msg("Steps"), make_steps_lesson},
                                            ListedLesson{msg("Paths"), make_paths_lesson}};

inline constexpr OddsViews deck_odds = {draw_deck_trial, 190, deck_lessons};

}  // namespace chance::ui
