// The links to the five sections: a bar at the top or the bottom, or a rail at the side. A screen
// that needs all of a phone has a Back arrow instead.
#pragma once

#include <string_view>

#include "ui/kit/ui.hpp"

namespace chance::ui {

// Cuts its room from `area`.
void navigation(Ui& ui, Rect& area, std::string_view current_section);

// Whether a screen that has a Back arrow shows it, in place of the navigation.
bool shows_back_link(const Ui& ui);
// An arrow to a section, by its page, cut from the left of a top row.
void back_link(Ui& ui, Rect& row, std::string_view section);

}  // namespace chance::ui
