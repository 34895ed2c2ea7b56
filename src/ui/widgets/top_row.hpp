// The row at the top of a screen.
#pragma once

#include "ui/kit/ui.hpp"

namespace chance::ui {

// Less than a control's usual height on a phone on its side, which has none to spare.
float top_row_height(const Ui& ui);
Rect cut_top_row(const Ui& ui, Rect& area);

// A screen's name, for the eye: the shell has already given it to screen readers. It gives way to
// the controls beside it.
void page_title(Ui& ui, Rect row, std::string_view title);

}  // namespace chance::ui
