// A game of Yahtzee while it is being played: draws a scene, and says what the player did to it.
#pragma once

#include <functional>

#include "play/resources.hpp"
#include "ui/games/yahtzee/layout.hpp"
#include "ui/games/yahtzee/scene.hpp"

namespace chance::ui {

// It is carried out once the screen has been drawn, so that nothing changes under the drawing.
struct TurnAction {
  enum class Kind : std::uint8_t { None, Roll, PressDie, Enter, Choose, Hint, Correct, ShowCard };

  Kind kind = Kind::None;
  std::size_t place = 0;    // for PressDie
  Face face = 0;            // for Enter
  int seat = 0;             // for ShowCard and Correct
  yahtzee::Move move = {};  // for Choose: a box, or a keep from a hint; for Correct, a box
};

// `undo_button` draws Undo, and returns whether it has just undone a move.
TurnAction turn_view(Ui& ui, const YahtzeeLayout& layout, const YahtzeeScene& scene,
                     Resources& resources, const std::function<bool(Rect)>& undo_button);

}  // namespace chance::ui
