// The end of a challenge: the player's card beside the challenger's.
#pragma once

#include "core/match.hpp"
#include "ui/kit/ui.hpp"

namespace chance::ui {

// Returns false, with nothing drawn, unless the match is a finished challenge that has both.
bool both_cards(Ui& ui, Rect area, const Match& match);

}  // namespace chance::ui
