// The bots.
//
//   easy      keeps all that scores, and banks on a whim, sooner with few dice left
//   skilled   keeps all that scores too, but rolls on exactly when that raises the turn's average,
//             and looks at the scores only at the very end
//   perfect   plays the coach's first choice
#pragma once

#include <optional>

#include "games/farkle/rules/farkle.hpp"
#include "play/resources.hpp"

namespace chance::farkle {

// On a Player turn. Nothing while Perfect has a choice to make and the rules are not yet solved.
std::optional<Move> bot_move(const Situation& situation, std::string_view level,
                             Resources& resources, ByteSource& source);

}  // namespace chance::farkle
