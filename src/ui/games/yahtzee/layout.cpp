// Cutting up the Yahtzee screen: side by side where it is wide, and stacked where it is tall.
#include "ui/games/yahtzee/layout.hpp"

#include <algorithm>

#include "ui/coach/advice.hpp"

namespace chance::ui {
namespace {

constexpr float tallest_when_wide = 760;
constexpr float least_large_width = 880;
constexpr float least_large_height = 480;
constexpr float small_players = 40;
constexpr float large_players = 60;
constexpr float large_status = 80;  // advice with two lines of its reason

bool is_large(const Ui& ui, Rect area) {
  if (!area.is_wide()) return ui.is_roomy();
  return area.width >= least_large_width && area.height >= least_large_height;
}

float side_width(Rect area) { return area.width * 0.43F; }

void divide_large_turn(YahtzeeLayout& layout) {
  layout.panel = layout.turn;
  Rect room = layout.turn.inset(space::huge, space::large);
  layout.actions = room.cut_bottom(size::main_action, space::small);
  layout.status = room.cut_top(large_status);
  layout.dice = room;
}

void divide_small_turn(YahtzeeLayout& layout) {
  Rect room = layout.turn;
  layout.actions = room.cut_bottom(size::touch + space::tiny, 6);
  layout.panel = room;
  room = room.inset(2, space::tiny);
  // The words have all that the dice, which are as large as the width allows, can spare.
  const float status = std::max(least_advice_height, room.height - (room.width * 0.19F + 16));
  layout.status = room.cut_top(status).inset(space::small, 0);
  layout.dice = room.inset(space::tiny, 0);
}

void lay_side_by_side(YahtzeeLayout& layout, Rect area, float gap) {
  area = area.centred(area.width, tallest_when_wide);
  Rect side = area.cut_left(side_width(area), gap);
  if (layout.large) {
    layout.players = area.cut_top(large_players, space::medium);
    layout.aside = side.cut_bottom(side.height * 0.39F, gap);
  } else {
    layout.players = side.cut_top(small_players, 6);
  }
  layout.turn = side;
  layout.sheet = area;
}

void stack(YahtzeeLayout& layout, Rect area, float gap) {
  const float turn = layout.large ? 304 : std::max(198.0F, area.height * 0.33F);
  layout.turn = area.cut_bottom(turn, layout.large ? gap : 6);
  layout.players = area.cut_top(layout.large ? large_players : small_players, gap * 0.75F);
  layout.sheet = area;
}

}  // namespace

YahtzeeLayout playing_layout(const Ui& ui, Rect area) {
  YahtzeeLayout layout{.large = is_large(ui, area)};
  if (area.is_wide()) {
    lay_side_by_side(layout, area, ui.gap());
  } else {
    stack(layout, area, ui.gap());
  }
  if (layout.large) {
    divide_large_turn(layout);
  } else {
    divide_small_turn(layout);
  }
  return layout;
}

ActionRow action_row(Rect area) {
  area = area.cut_bottom(std::min(area.height, size::main_action));
  const bool worded = area.width >= 320;
  const float worded_width = area.width >= 440 ? 104 : 68;
  const Rect undo = area.cut_right(worded ? worded_width : size::touch, space::small);
  const Rect hint = area.cut_right(undo.width, space::small);
  return {area, hint, undo, worded};
}

}  // namespace chance::ui
