// The painter's two forms, which only it calls.
#pragma once

#include "ui/games/yahtzee/scorecard/painter.hpp"

namespace chance::ui {

std::optional<CardCell> draw_as_sheet(Ui& ui, Rect area, const Scorecards& sheet);
std::optional<CardCell> draw_as_grid(Ui& ui, Rect area, const Scorecards& cards);

}  // namespace chance::ui
