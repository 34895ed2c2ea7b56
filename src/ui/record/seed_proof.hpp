// The parts of Check the dice, for a game and for the table's rolls. Each cuts the room that it
// needs from the top.
#pragma once

#include <span>
#include <string_view>

#include "play/fairness.hpp"
#include "ui/kit/ui.hpp"

namespace chance::ui {

void explain_check(Ui& ui, Rect& room, std::string_view text);
void fingerprint_box(Ui& ui, Rect& room, const Seed& seed);

// The verdict, the seed, and the draw at index `shown` with its shell command.
void seed_proof(Ui& ui, Rect& room, const Seed& seed, std::span<const Draw> draws, int& shown);

}  // namespace chance::ui
