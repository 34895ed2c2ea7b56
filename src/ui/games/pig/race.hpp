// A game of Pig at a glance: a lane to 100 for each player, and the dice of the latest turn.
#pragma once

#include "games/pig/pig.hpp"
#include "ui/kit/ui.hpp"

namespace chance::ui {

// With no points it shows a dot of the player's colour. `at_risk` is paler, beyond what is banked.
void draw_lane(Canvas& canvas, Rect lane, Colour colour, float banked, float at_risk = 0);

// `tumble` is how far the latest die is through its throw, from 0 to 1.
void draw_race(Ui& ui, Rect area, const pig::State& state, float tumble = 1);

}  // namespace chance::ui
