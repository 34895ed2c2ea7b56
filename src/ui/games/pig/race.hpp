// A game of Pig at a glance: a lane to 100 for each player, and the dice of the latest turn.
#pragma once

#include "core/record.hpp"
#include "games/pig/pig.hpp"
#include "ui/kit/ui.hpp"

namespace chance::ui {

// `tumble` is how far the latest die is through its throw, from 0 to 1.
void draw_race(Ui& ui, Rect area, const Record& record, const pig::State& state, float tumble = 1);

}  // namespace chance::ui
