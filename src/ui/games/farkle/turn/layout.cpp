// Cutting up the screen: side by side where it is wide, and stacked where it is tall.
#include "ui/games/farkle/turn/layout.hpp"

#include <algorithm>

#include "ui/games/farkle/score_chart.hpp"

namespace chance::ui {
namespace {

constexpr float least_aside_height = 180;

void cut_players(FarkleLayout& layout, const Ui& ui, Rect& area, int seats) {
  const int rows = (seats + layout.columns - 1) / layout.columns;
  const float row = ui.is_roomy() ? 62 : rows == 1 ? 55 : 45;
  layout.players = area.cut_top(static_cast<float>(rows) * row - space::tiny, 2);
  layout.goal = area.cut_top(ui.is_roomy() ? 32 : 24, ui.is_roomy() ? space::small : space::tiny);
}

void divide_buttons(FarkleLayout& layout, Rect row) {
  const float gap = row.width >= 480 ? space::small : 6;
  const float tool = row.width >= 560 ? 104 : size::touch;
  layout.undo = row.cut_right(tool, gap);
  layout.hint = row.cut_right(tool, gap);
  layout.bank = row.column(0, 2, gap);
  layout.roll = row.column(1, 2, gap);
}

void divide_turn(FarkleLayout& layout, const Ui& ui, Rect area) {
  const bool low = ui.shape() == Shape::Short;
  divide_buttons(layout,
                 area.cut_bottom(low ? 48 : size::main_action, ui.is_roomy() ? space::medium : 6));
  layout.panel = area;
  Rect room = ui.is_roomy() ? area.inset(space::huge, space::medium) : area.inset(space::small, 6);
  layout.status = room.cut_top(ui.is_roomy() ? 32 : 24);
  if (!low)
    layout.note = room.cut_bottom(std::clamp(room.height * 0.3F * ui.text_scale(), 76.0F, 124.0F),
                                  space::tiny);
  layout.verdict = room.cut_bottom(ui.is_roomy() ? 28 : 22);
  // As high as six dice that fill the width, with their labels.
  const float dice = std::min({room.width / 6.2F + 18, room.height * 0.48F, 150.0F});
  room = room.centred(room.width, dice + 150);
  layout.dice = room.cut_bottom(dice);
  layout.figures = room;
}

}  // namespace

FarkleLayout::FarkleLayout(const Ui& ui, Rect area, int seats) {
  const float chart = score_chart_height(ui);
  if (ui.shape() == Shape::Short) {
    area = area.centred(960, 420);
    Rect side = area.cut_left(area.width * 0.41F, ui.gap());
    columns = std::min(seats, 2);
    cut_players(*this, ui, side, seats);
    note_panel = side;
    note = side.inset(space::small, space::tiny);
  } else if (area.is_wide() && area.width >= 720) {
    area = area.centred(area.width, 640);
    Rect side = area.cut_left(std::max(330.0F, area.width * 0.35F), ui.gap());
    columns = seats > 2 ? 2 : 1;
    cut_players(*this, ui, side, seats);
    if (side.height >= least_aside_height) aside = side;
  } else {
    columns = seats <= 4 ? seats : 3;
    cut_players(*this, ui, area, seats);
    if (ui.is_roomy() && area.height >= chart + 440) aside = area.cut_bottom(chart - 32, ui.gap());
  }
  divide_turn(*this, ui, area);
}

}  // namespace chance::ui
