// The five dice of a turn, and the keys with which real ones are entered.
#pragma once

#include <optional>

#include "app/yahtzee/dice_tray.hpp"
#include "ui/kit/ui.hpp"

namespace chance::ui {

struct DiceRow {
  const app::DiceTray& tray;
  bool rolled = false;               // in this turn; until then the dice lie dimmed
  yahtzee::DiceMask kept = {};       // the tray's, or those that a bot is about to keep
  yahtzee::DiceMask suggested = {};  // by a hint
  std::size_t latest_roll = 0;       // the move whose dice are tumbling
  float tumble = 1;
  float cheer = 1;  // from 0 to 1, a hop passes along the row
};

// Returns the place of the die that has just been pressed.
std::optional<std::size_t> dice_row(Ui& ui, Rect area, const DiceRow& row);

// A key for each face, in two rows if `area` is tall enough. Returns the one just pressed.
std::optional<Face> keypad(Ui& ui, Rect area);

}  // namespace chance::ui
