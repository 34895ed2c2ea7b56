// The arrow keys on the scorecard.
#include "ui/games/yahtzee/box_keys.hpp"

#include <cstdlib>

#include "base/text.hpp"

namespace chance::ui {
namespace {

using yahtzee::Box;
using yahtzee::BoxSet;

int row_of(Box box) { return static_cast<int>(box) - (is_upper(box) ? 0 : face_count); }

// `allowed` is never empty.
Box next_allowed(BoxSet allowed, Box from, int step) {
  do {
    from =
        static_cast<Box>((static_cast<int>(from) + step + yahtzee::box_count) % yahtzee::box_count);
  } while (!allowed.contains(from));
  return from;
}

Box nearest(BoxSet allowed, BoxSet section, int row) {
  const BoxSet candidates = (allowed & section).empty() ? allowed : allowed & section;
  Box best = *candidates;
  for (const Box box : candidates) {
    if (std::abs(row_of(box) - row) < std::abs(row_of(best) - row)) best = box;
  }
  return best;
}

}  // namespace

std::string box_node_id(Box box) { return concat("box-", box_id(box)); }

bool read_arrow_keys(Ui& ui, const yahtzee::Situation& situation) {
  const BoxSet allowed =
      placing(situation.rules, situation.standing.open, frequencies(situation.dice)).boxes;
  std::optional<Box> focused;
  for (const Box box : yahtzee::all_boxes) {
    if (ui.focused() == box_node_id(box)) focused = box;
  }
  const int row = row_of(focused.value_or(Box::Ones));

  std::optional<Box> target;
  if (ui.key("ArrowDown")) target = next_allowed(allowed, focused.value_or(Box::Chance), 1);
  if (ui.key("ArrowUp")) target = next_allowed(allowed, focused.value_or(Box::Ones), -1);
  if (ui.key("ArrowLeft")) target = nearest(allowed, yahtzee::upper_boxes, row);
  if (ui.key("ArrowRight")) target = nearest(allowed, yahtzee::lower_boxes, row);
  if (target) ui.focus(box_node_id(*target));
  return target.has_value();
}

}  // namespace chance::ui
