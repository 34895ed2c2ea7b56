// What a press does to the table's deck, with its sound and what a screen reader says of it.
#pragma once

#include "games/deck/deck.hpp"
#include "ui/kit/ui.hpp"

namespace chance::ui {

void play_on_deck(Ui& ui, const deck::Move& move);
void undo_on_deck(Ui& ui);
// Opens the screen on which a hand, from 0, is played.
void pick_up_hand(Ui& ui, int hand);

// Brings back the cards as they lay before a reload. Returns whether it has just been pressed.
bool last_table_button(Ui& ui, Rect rect, std::string id);

std::string hands_count(int hands);

}  // namespace chance::ui
