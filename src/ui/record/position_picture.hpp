// Any game's position as a still picture, for a replay.
#pragma once

#include "ui/kit/ui.hpp"
#include "ui/record/moment.hpp"

namespace chance::ui {

void position_picture(Ui& ui, Rect area, const Moment& moment);

}  // namespace chance::ui
