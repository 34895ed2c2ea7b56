// A throw of any dice as it lies on the table, with a mark for what became of each die.
#pragma once

#include <optional>
#include <string>

#include "games/dice/throw.hpp"
#include "ui/kit/ui.hpp"

namespace chance::ui {

struct ThrowView {
  const dice::Expression& set;
  const dice::Throw* thrown =
      nullptr;  // null before the first, when each die shows its highest face
  float tumble = 1;
  int variant = 0;                    // another for each throw
  const dice::Held* lying = nullptr;  // those that this throw left alone
  const dice::Held* held = nullptr;   // those that the next will; null if none can be held
};

// It scrolls where the dice would be too small. Returns the place of one that has just been
// pressed.
std::optional<std::size_t> throw_view(Ui& ui, Rect area, const ThrowView& view);

// "Heads" or "Tails".
std::string_view coin_side(int face);

}  // namespace chance::ui
