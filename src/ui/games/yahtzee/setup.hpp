// What is asked before a game of five dice.
#pragma once

#include "games/yahtzee/rules/variant.hpp"
#include "ui/play/lineup_dialog.hpp"

namespace chance::ui {

yahtzee::RuleSet rules_in(app::Lineup lineup);

LineupForm yahtzee_form(const app::Lineup& lineup);

// For the score pad: the five-dice cards, and the rule sets of the chosen one if it is among them.
// The pad supplies `choose`.
LineupForm card_form(const yahtzee::Variant* chosen);
void choose_rules(app::Lineup& lineup, const yahtzee::Variant& variant);

}  // namespace chance::ui
