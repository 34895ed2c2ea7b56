// Dice and players as they stand on any game's screen.
#pragma once

#include <string>

#include "core/record.hpp"
#include "ui/kit/ui.hpp"

namespace chance::ui {

inline constexpr float tumble_seconds = 0.6F;
// The opacity of what a roll has led to, which fades in as the dice come to rest.
float result_opacity(float tumble);

// The square for one of five dice in a row, centred in `area`.
Rect die_place(Rect area, int index);

// Where a real die is still to be entered; `next` is the one that a key will fill.
void draw_missing_die(Canvas& canvas, Rect place, bool next);
// "Die 1: 4", or "Die 1: not rolled" for a face of 0; `index` counts from 0.
std::string die_name(int index, int face);
// The node's look for the plain view.
std::string die_look(int face);

struct PlayerChip {
  const Player& player;
  std::string figure = {};  // at the right: a score or a count
  bool has_turn = false;
};

// A player's name on a small panel, ringed in gold and marked with a pointer on their turn.
void player_chip(Ui& ui, Rect rect, const PlayerChip& chip);

}  // namespace chance::ui
