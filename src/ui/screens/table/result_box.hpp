// The box that gives a roll's result and its luck.
#pragma once

#include <optional>
#include <string>

#include "ui/kit/ui.hpp"

namespace chance::ui {

struct RollResult {
  std::string headline;   // "Full House", "17"
  std::string luck;       // "3.9% of rolls", "17 or more: 5.8%"
  std::string note = {};  // "2 held", "3 or less: 8.3%"
  std::string value;      // the field's text
  std::string spoken;
  bool note_is_needed = false;  // for the luck to be true
  bool is_total = false;
  bool awaits_luck = false;
};

// The result is known at once, but is drawn only as the dice come to rest. Returns whether the
// player has just asked for the odds.
bool result_box(Ui& ui, Rect rect, const std::optional<RollResult>& result, float tumble);

}  // namespace chance::ui
