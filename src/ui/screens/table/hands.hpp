// The table's hands, and the cards on their way between them and the deck.
#pragma once

#include <optional>

#include "games/deck/deck.hpp"
#include "ui/kit/ui.hpp"

namespace chance::ui {

struct HandsView {
  Rect area;
  Rect pile;             // where cards come from and go back to
  int dealt_before = 0;  // as of the last frame; later cards set off one after another
  bool four_colour = false;
};

// Returns the hand, from 0, whose number the player has just pressed.
std::optional<int> hands(Ui& ui, const deck::State& state, const HandsView& view);

}  // namespace chance::ui
