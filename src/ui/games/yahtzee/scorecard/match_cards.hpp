// The scorecards of a match, ready for the painter.
#pragma once

#include "ui/games/yahtzee/scorecard/painter.hpp"

namespace chance::ui {

// Everyone's cards at some moment of a match: as one seat's sheet, or as the grid of all.
Scorecards sheet_of(const Match& match, const yahtzee::State& state, int seat, Scorecards::Use use);
Scorecards grid_of(const Match& match, const yahtzee::State& state);

// The player's card beside the challenger's, if the match is a finished challenge that has both.
std::optional<Scorecards> challenge_grid(const Match& match);

// The grid of a game, in a dialog that fills the screen. Draws nothing unless `open`.
void all_cards_dialog(Ui& ui, const Match& match, bool& open);

}  // namespace chance::ui
