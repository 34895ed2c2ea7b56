// Choosing a box with the arrow keys. They move the focus, so Enter presses it as it does any
// button.
#pragma once

#include "games/yahtzee/rules/yahtzee.hpp"
#include "ui/kit/ui.hpp"

namespace chance::ui {

// Up and Down go round the boxes that the dice may go in; Left and Right cross to the other
// section. Returns whether one of them has just been pressed.
bool read_arrow_keys(Ui& ui, const yahtzee::Situation& situation);

}  // namespace chance::ui
