// What is asked before a game of five dice.
#pragma once

#include "ui/play/lineup_dialog.hpp"

namespace chance::ui {

LineupForm yahtzee_form(const app::Lineup& lineup);
LineupForm pad_form(app::Lineup lineup);

// Real dice start as the quickest way to keep score, among people. A bot needs to be told every
// roll.
void reconcile_yahtzee(const GameInfo& game, const app::Lineup& before, app::Lineup& after);

}  // namespace chance::ui
