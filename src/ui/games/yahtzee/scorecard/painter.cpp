// Choosing a scorecard's form, and naming its nodes.
#include "ui/games/yahtzee/scorecard/painter.hpp"

#include "base/text.hpp"
#include "ui/games/yahtzee/scorecard/forms.hpp"

namespace chance::ui {

std::optional<CardCell> draw_scorecards(Ui& ui, Rect area, const Scorecards& cards) {
  return cards.form == Scorecards::Form::Grid ? draw_as_grid(ui, area, cards)
                                              : draw_as_sheet(ui, area, cards);
}

std::string box_node_id(yahtzee::Box box) { return concat("box-", box_id(box)); }

std::string cell_node_id(const CardCell& cell) {
  const std::string_view line = cell.kind == CardCell::Kind::Heading ? "name" : "extras";
  return concat("cell-", cell.seat + 1, '-',
                cell.kind == CardCell::Kind::Box ? box_id(cell.box) : line);
}

}  // namespace chance::ui
