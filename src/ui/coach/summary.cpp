// Drawing a review's figures.
#include "ui/coach/summary.hpp"

#include <algorithm>
#include <array>

#include "base/message.hpp"
#include "base/text.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

void draw_term(Ui& ui, Rect tile, const Term& term) {
  constexpr std::array inks = {colour::text, colour::mint, colour::coral, colour::on_chosen};
  const bool is_total = term.tone == Term::Tone::Total;
  ui.add({.role = Role::ListItem, .name = concat(term.name, ": ", term.figure), .rect = tile});
  ui.canvas().fill(tile, is_total ? colour::chosen : colour::chrome.faded(0.6F),
                   size::control_radius);
  const Font figure = ui.is_roomy() ? font::title : font::heading;
  const Font caption = ui.is_roomy() ? font::small : font::caption;
  tile = tile.centred(tile.width - space::tiny, figure.line_height() + caption.line_height());
  draw_label(ui, tile.cut_top(caption.line_height()), term.name,
             {caption, is_total ? colour::on_chosen : colour::text_muted, Align::Centre});
  draw_label(ui, tile, term.figure,
             {figure, inks[static_cast<std::size_t>(term.tone)], Align::Centre});
}

// In one row, if every name fits that.
bool in_one_row(Ui& ui, float width, std::span<const Term> terms) {
  return width >= 300 && std::ranges::all_of(terms, [&](const Term& term) {
           return ui.canvas().text_width(term.name, font::caption) <= width / 4 - space::small;
         });
}

float terms_height(Ui& ui, float width, std::span<const Term> terms) {
  const float row = ui.is_roomy() ? 72 : 52;
  return in_one_row(ui, width, terms) ? row + space::tiny : 2 * row;
}

Font findings_font(const Ui& ui) { return ui.is_roomy() ? font::body : font::small; }

}  // namespace

void term_tiles(Ui& ui, Rect area, std::span<const Term> terms, int columns, std::string name) {
  const auto list = ui.open({.role = Role::List, .name = std::move(name), .rect = area});
  const float gap = ui.is_roomy() ? space::small : space::tiny;
  const int rows = static_cast<int>(terms.size()) / columns;
  for (int index = 0; const Term& term : terms) {
    draw_term(ui, area.cell(index++, columns, rows, gap), term);
  }
}

std::string mistakes_text(std::size_t mistakes, std::size_t all) {
  if (all == 0) return tr("No mistakes.");
  if (mistakes == 0)
    return tr_n("No mistakes in {count} move.", "No mistakes in {count} moves.", all);
  if (all == 1) return tr("1 mistake in 1 move.");
  return tr_n("{count} mistake in {all} moves.", "{count} mistakes in {all} moves.", mistakes, all);
}

float summary_height(Ui& ui, float width, std::span<const Term> terms,
                     std::span<const std::string> findings) {
  width -= 2 * ui.padding();
  return 2 * ui.padding() + terms_height(ui, width, terms) + space::small +
         paragraph_height(ui, width, join(findings, "\n"), findings_font(ui));
}

void review_summary(Ui& ui, Rect area, std::span<const Term> terms,
                    std::span<const std::string> findings) {
  const auto scope = panel(ui, area);
  const float height = summary_height(ui, area.width, terms, findings) - 2 * ui.padding();
  auto scroll = ui.scroll("summary", "", scope.content, height);
  Rect& room = scroll.content;
  term_tiles(ui, room.cut_top(terms_height(ui, room.width, terms), space::small), terms,
             in_one_row(ui, room.width, terms) ? 4 : 2, tr("Figures"));
  for (const std::string& line : findings) flow_paragraph(ui, room, line, {findings_font(ui)}, 0);
}

}  // namespace chance::ui
