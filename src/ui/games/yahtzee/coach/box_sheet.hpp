// A scorecard for a position outside any game: the Advisor's, and that of a decision being retried.
#pragma once

#include <optional>

#include "games/yahtzee/rules/yahtzee.hpp"
#include "ui/kit/ui.hpp"

namespace chance::ui {

enum class SheetUse : std::uint8_t {
  Marking,  // every box is a toggle between open and filled
  Scoring,  // a box that the dice may go in is a button
};

// Draws the paper and its boxes, with previews if the dice are all there. Returns the box that has
// just been pressed.
std::optional<yahtzee::Box> box_sheet(Ui& ui, Rect area, const yahtzee::Situation& situation,
                                      SheetUse use);

// The cell under Sixes, which the sheet leaves free for the upper total.
Rect upper_total_cell(Rect area);

}  // namespace chance::ui
