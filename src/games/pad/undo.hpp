// Undo on the pad is one more move, which puts back what was there. A shorter list of moves would
// be lost when the pad is merged with another tab's copy.
#pragma once

#include <optional>

#include "core/match.hpp"
#include "games/pad/pad.hpp"

namespace chance::pad {

// The move that undoes the latest one that has not been undone, if there is any.
std::optional<Move> undoing_move(const Match& match);

}  // namespace chance::pad
