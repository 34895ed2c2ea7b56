// Farkle in play. It draws one frame, and returns what the player has asked for.
#pragma once

#include <optional>
#include <vector>

#include "ui/games/farkle/turn/hint.hpp"
#include "ui/games/farkle/turn/layout.hpp"
#include "ui/games/farkle/turn/pieces.hpp"
#include "ui/play/open_game.hpp"

namespace chance::ui {

struct FarkleScene {
  ShownTurn turn;
  TurnDice dice = {};
  bool paused = false;  // to let a farkle be seen, so nobody can go on just yet
};

struct FarkleRequest {
  enum class Kind : std::uint8_t { None, Mark, Roll, Bank, Skip, Friend, Hint, Why };

  Kind kind = Kind::None;
  std::vector<bool> marks = {};
};

// What taking one of a hint's choices comes to. A keep only marks its dice.
FarkleRequest request_for(const farkle::Choice& choice, const ShownTurn& turn);

FarkleRequest farkle_turn_view(OpenGame& game, const FarkleLayout& layout, const FarkleScene& scene,
                               const FarkleHint& hint);

}  // namespace chance::ui
