// The players of a game of Yahtzee. Each is a button that brings up their scorecard.
#pragma once

#include <optional>

#include "app/play/outcome.hpp"
#include "core/match.hpp"
#include "ui/kit/ui.hpp"

namespace chance::ui {

// Returns the seat that has just been pressed. `shown` is the seat whose card is up.
std::optional<int> player_tabs(Ui& ui, Rect area, const Match& match, const Position& position,
                               int shown);
// For a player's chip in the result.
Node ranked_card_button(const Match& match, const app::Placed& placed, bool shown);

}  // namespace chance::ui
