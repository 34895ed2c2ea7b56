// What stands in for the coach until the game is solved: the progress, or the failure and a button
// to try again.
#pragma once

#include "app/yahtzee/solved_tables.hpp"
#include "ui/kit/ui.hpp"

namespace chance::ui {

// The table if it is solved. Until then, draws the wait in `area`, which needs about 100 pixels of
// height.
const yahtzee::Table* await_table(Ui& ui, Rect area, app::SolvedTables& tables,
                                  yahtzee::RuleSet rules);

// The wait in the room of two small lines.
void brief_wait(Ui& ui, Rect area, app::SolvedTables& tables, yahtzee::RuleSet rules);

}  // namespace chance::ui
