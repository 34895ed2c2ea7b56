// The pad's five-dice card. A phone shows more than six players half at a time, under everyone's
// names and totals.
#pragma once

#include "ui/games/pad/pad_view.hpp"
#include "ui/games/yahtzee/scorecard/painter.hpp"

namespace chance::ui {

struct BoxTable {
  bool writable = false;
  std::optional<pad::Place> marked = {};
  std::optional<Rect> covered = {};  // as in Scorecards
};

// `wanted` is the seat whose half has been asked for; without one, it is that of whoever is next.
std::optional<PadPress> draw_box_table(Ui& ui, Rect area, const PadView& view,
                                       const BoxTable& table, std::optional<int>& wanted);

std::string box_cell_id(const PadView& view, pad::Place place);

}  // namespace chance::ui
