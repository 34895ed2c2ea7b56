// The top row's height and its title.
#include "ui/widgets/top_row.hpp"

#include "ui/widgets/text.hpp"

namespace chance::ui {

float top_row_height(const Ui& ui) { return ui.shape() == Shape::Short ? 36 : size::touch; }

Rect cut_top_row(const Ui& ui, Rect& area) { return area.cut_top(top_row_height(ui), ui.gap()); }

void page_title(Ui& ui, Rect row, std::string_view title) {
  if (ui.canvas().text_width(title, font::small.bold()) > row.width - space::small) return;
  draw_label(ui, row.inset(space::tiny, 0), title, {ui.is_roomy() ? font::title : font::heading});
}

}  // namespace chance::ui
