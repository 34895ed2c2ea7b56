// What a player's games show: their kinds of mistake, and their boxes beside perfect play's.
#pragma once

#include <optional>

#include "app/yahtzee/training/past_games.hpp"
#include "ui/kit/ui.hpp"

namespace chance::ui {

// Returns the kind that has just been chosen, to train on.
std::optional<yahtzee::Habit> habit_list(Ui& ui, Rect area, const app::PastGames& past);

void box_table(Ui& ui, Rect area, const yahtzee::Variant& variant, const yahtzee::BoxTotals& own,
               const yahtzee::BoxTotals& perfect);

}  // namespace chance::ui
