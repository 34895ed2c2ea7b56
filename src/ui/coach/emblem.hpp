// The picture on the tile of any game's Advisor.
#pragma once

#include "ui/art/emblem.hpp"

namespace chance::ui {

DrawEmblem draw_advisor_emblem;

}  // namespace chance::ui
