// What greets five alike.
#pragma once

#include "games/yahtzee/rules/yahtzee.hpp"
#include "ui/kit/ui.hpp"

namespace chance::ui {

// A banner and confetti over `area`, as `progress` goes from 0 to 1. It is only a picture: what
// lies under it can still be pressed.
void draw_cheer(Ui& ui, Rect area, const yahtzee::Situation& situation, float progress);

}  // namespace chance::ui
