// What stands in for a hint or a bot until its game is solved: the progress, or the failure and a
// button to try again.
#pragma once

#include "play/resources.hpp"
#include "ui/kit/ui.hpp"

namespace chance::ui {

// Says in the middle of `area` what is waited for, and returns the room under it for a bar.
Rect say_wait(Ui& ui, Rect area, std::string_view text, Colour ink = colour::text_muted);

// Needs about 100 pixels of height.
void full_wait(Ui& ui, Rect area, Resources& resources, const Resource& solution);

// The same in the room of two small lines.
void brief_wait(Ui& ui, Rect area, Resources& resources, const Resource& solution);

}  // namespace chance::ui
