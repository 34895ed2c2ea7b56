// How to play Farkle, by the house rules in force. Each cuts its room from the top of `room`.
#pragma once

#include "games/farkle/rules/house_rules.hpp"
#include "ui/kit/ui.hpp"

namespace chance::ui {

// All that families differ on: the scores, the first bank and the end.
void explain_house_rules(Ui& ui, Rect& room, const farkle::HouseRules& rules);

void farkle_help(Ui& ui, Rect& room, const farkle::HouseRules& rules);

}  // namespace chance::ui
