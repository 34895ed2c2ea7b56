// What is said and asked before a game of Yahtzee: its rules, and the choices for a new one.
#pragma once

#include <string_view>

#include "ui/play/lineup_dialog.hpp"

namespace chance::ui {

std::string_view yahtzee_help();

LineupForm yahtzee_form(const app::Lineup& lineup);

// Real dice start as the quickest way to keep score, among people. A bot needs to be told every
// roll.
void reconcile_yahtzee(const app::Lineup& before, app::Lineup& after);

}  // namespace chance::ui
