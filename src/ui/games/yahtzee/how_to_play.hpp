// How to play a game of five dice: each box of its card, shown with dice.
#pragma once

#include "games/yahtzee/rules/variant.hpp"
#include "ui/kit/ui.hpp"

namespace chance::ui {

// Cuts what it needs from the top of `room`.
void five_dice_help(Ui& ui, Rect& room, const yahtzee::Variant& variant);

}  // namespace chance::ui
