// The two halves of the Advisor's form. Each edits it in place.
#pragma once

#include "app/yahtzee/advisor.hpp"
#include "ui/kit/ui.hpp"

namespace chance::ui {

// The dice, their keypad and which roll they are. Returns whether Undo has just been pressed.
bool advisor_dice(Ui& ui, Rect area, std::string_view title, app::AdvisorForm& form, bool can_undo);

// With no rules to choose, the scorecard has no row for them and for New game, which the screen
// then places itself.
bool has_choice_of_rules(const app::AdvisorForm& form);
void advisor_new_game(Ui& ui, Rect rect, app::AdvisorForm& form);

// The boxes, the upper total and the rules.
void advisor_scorecard(Ui& ui, Rect area, app::AdvisorForm& form);

}  // namespace chance::ui
