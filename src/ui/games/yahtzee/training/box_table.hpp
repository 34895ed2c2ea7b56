// A player's boxes beside perfect play's.
#pragma once

#include "games/yahtzee/training/box_totals.hpp"
#include "ui/kit/ui.hpp"

namespace chance::ui {

void box_table(Ui& ui, Rect area, const yahtzee::Variant& variant, const yahtzee::BoxTotals& own,
               const yahtzee::BoxTotals& perfect);

}  // namespace chance::ui
