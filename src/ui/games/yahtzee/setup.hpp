// What is said and asked before a game of five dice: its rules, and the choices for a new one.
#pragma once

#include <string_view>

#include "games/yahtzee/rules/variant.hpp"
#include "ui/play/lineup_dialog.hpp"

namespace chance::ui {

std::string_view yahtzee_help();
std::string_view yatzy_help();

LineupForm yahtzee_form(const app::Lineup& lineup, const yahtzee::Variant& variant);

// Real dice start as the quickest way to keep score, among people. A bot needs to be told every
// roll.
void reconcile_yahtzee(const GameInfo& game, const app::Lineup& before, app::Lineup& after);

}  // namespace chance::ui
