// What stands in for a hint or a bot until its game is solved: the progress, or the failure and a
// button to try again.
#pragma once

#include "play/resources.hpp"
#include "ui/kit/ui.hpp"

namespace chance::ui {

// Needs about 100 pixels of height.
void full_wait(Ui& ui, Rect area, Resources& resources, const Resource& solution);

// The same in the room of two small lines.
void brief_wait(Ui& ui, Rect area, Resources& resources, const Resource& solution);

}  // namespace chance::ui
