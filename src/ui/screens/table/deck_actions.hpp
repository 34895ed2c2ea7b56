// What a press does to the table's deck, with its sound and what a screen reader says of it.
#pragma once

#include <optional>

#include "games/deck/deck.hpp"
#include "ui/kit/ui.hpp"

namespace chance::ui {

void play_on_deck(Ui& ui, const deck::Move& move);
void undo_on_deck(Ui& ui);
// Opens the screen on which a hand, from 0, is played.
void pick_up_hand(Ui& ui, int hand);
// On that screen.
void turn_to_hand(app::App& app, int hand);
// None on any other.
std::optional<int> hand_in_view(const app::App& app);

// Brings back the cards as they lay before a reload. Returns whether it has just been pressed.
bool last_table_button(Ui& ui, Rect rect, std::string id);

std::string hands_count(int hands);

}  // namespace chance::ui
