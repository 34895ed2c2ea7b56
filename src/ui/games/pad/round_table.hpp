// The pad's card of rounds. Each player has a row, so that ten names and totals fit a phone, with
// as many of the latest rounds between them as there is room for. It is read out, and printed, the
// other way round: a row for each round, and all of them.
#pragma once

#include "ui/games/pad/pad_view.hpp"

namespace chance::ui {

struct RoundTable {
  bool writable = false;
  std::optional<pad::Place> marked = {};
};

// `last_shown` is the round that has been turned to; without one, it is the marked or the latest.
std::optional<PadPress> draw_round_table(Ui& ui, Rect area, const PadView& view,
                                         const RoundTable& table, std::optional<int>& last_shown);
// The heights between which it is any use.
float least_round_table_height(const PadView& view);
float most_round_table_height(const PadView& view);

// Whether a cell holds something, or could.
bool can_choose(const PadView& view, pad::Place place);

}  // namespace chance::ui
