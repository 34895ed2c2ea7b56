// What is asked before a game of five dice.
#pragma once

#include "ui/play/lineup_dialog.hpp"

namespace chance::ui {

LineupForm yahtzee_form(const app::Lineup& lineup);
LineupForm pad_form(const app::Lineup& lineup);

}  // namespace chance::ui
