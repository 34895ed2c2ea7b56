// The links to the five sections: a bar at the top or the bottom, or a rail at the side.
#pragma once

#include <optional>
#include <string_view>

#include "ui/kit/ui.hpp"

namespace chance::ui {

// Cuts its room from `area`. Returns the page that the player has just chosen.
std::optional<std::string_view> navigation(Ui& ui, Rect& area, std::string_view current_section);

}  // namespace chance::ui
