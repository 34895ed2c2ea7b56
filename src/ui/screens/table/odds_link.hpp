// The way from one of the table's panels to its experiment.
#pragma once

#include "ui/kit/ui.hpp"

namespace chance::ui {

// A small button just after the heading of the panel at `panel`.
void odds_link(Ui& ui, Rect panel, std::string_view heading, std::string_view experiment);
// The same link, anywhere.
void odds_button(Ui& ui, Rect rect, std::string_view heading, std::string_view experiment);

}  // namespace chance::ui
