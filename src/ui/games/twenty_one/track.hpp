// The winding track from 1 to 21.
#pragma once

#include <optional>

#include "core/record.hpp"
#include "games/twenty_one/twenty_one.hpp"
#include "ui/kit/ui.hpp"

namespace chance::ui {

struct Track {
  const Record& record;
  const twenty_one::State& state;
  bool offers_steps = false;  // the numbers within reach can be tapped
  int advised_step = 0;
};

// Returns the step to a number that has just been tapped.
std::optional<int> draw_track(Ui& ui, Rect area, const Track& track);

}  // namespace chance::ui
