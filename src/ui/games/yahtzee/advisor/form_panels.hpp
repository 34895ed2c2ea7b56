// The two halves of the Advisor's form. Each edits it in place.
#pragma once

#include "app/yahtzee/advisor.hpp"
#include "ui/kit/ui.hpp"

namespace chance::ui {

// The dice, their keypad and which roll they are. Returns whether Undo has just been pressed.
bool advisor_dice(Ui& ui, Rect area, app::AdvisorForm& form, bool can_undo);

// The boxes, the upper total and the rules.
void advisor_scorecard(Ui& ui, Rect area, app::AdvisorForm& form);

}  // namespace chance::ui
