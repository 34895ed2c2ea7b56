// The buttons that ask for more trials.
#pragma once

#include <cstdint>

#include "app/odds/experiments.hpp"
#include "ui/kit/ui.hpp"

namespace chance::ui {

inline constexpr float run_buttons_width = 520;

// A pupil's go no further than the trials that the teacher has set. Returns how many have just
// been asked for.
std::int64_t run_buttons(Ui& ui, Rect rect, const app::Experiments& experiments);

}  // namespace chance::ui
