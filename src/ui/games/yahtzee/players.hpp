// The players of a game of Yahtzee. Each is a button that brings up their scorecard.
#pragma once

#include <optional>

#include "core/match.hpp"
#include "ui/kit/ui.hpp"

namespace chance::ui {

// Each returns the seat that has just been pressed. `shown` is the seat whose card is up.
std::optional<int> player_tabs(Ui& ui, Rect area, const Match& match, const Position& position,
                               int shown);
std::optional<int> ranking_rows(Ui& ui, Rect area, const Match& match, int shown, int columns);

}  // namespace chance::ui
