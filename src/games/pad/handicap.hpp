// Missing rounds is never an advantage. They count as 0, or together as the worst that anyone
// scored in them if that is worse. That figure is never stored, so it follows every correction.
// One that is written in a missed round stands instead, for that and those missed just before it.
#pragma once

#include <vector>

#include "games/pad/pad.hpp"

namespace chance::pad {

// The columns of a game of so many rounds, with each figure in the last round that it is for.
std::vector<Column> with_handicaps(const State& state, int rounds);

}  // namespace chance::pad
