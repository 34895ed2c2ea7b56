// A game of Yahtzee while it is being played: draws a scene, and says what the player did to it.
#pragma once

#include "ui/games/yahtzee/layout.hpp"
#include "ui/games/yahtzee/scene.hpp"
#include "ui/play/open_game.hpp"

namespace chance::ui {

struct TurnAction {
  enum class Kind : std::uint8_t {
    None,
    Roll,
    PressDie,
    Enter,
    Choose,
    Hint,
    Why,
    Correct,
    ShowCard
  };

  Kind kind = Kind::None;
  std::size_t place = 0;    // for PressDie
  Face face = 0;            // for Enter
  int seat = 0;             // for ShowCard and Correct
  yahtzee::Move move = {};  // for Choose: a box, or a keep from a hint; for Correct, a box
};

TurnAction turn_view(OpenGame& game, const YahtzeeLayout& layout, const YahtzeeScene& scene);

}  // namespace chance::ui
