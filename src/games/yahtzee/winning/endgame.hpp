// The exact chance of winning, with both players playing to win and a tie counting a half.
#pragma once

#include <vector>

#include "games/yahtzee/winning/contest.hpp"

namespace chance::yahtzee {

// With this many open boxes on each card, or fewer, an endgame is always solved.
inline constexpr int always_exact_boxes = 3;
// With this many it is solved unless that is too much work. The work is counted, never timed, so
// every device gives the same answer.
inline constexpr int most_exact_boxes = 4;

// The mover's chance after each of endings_of() its standing; nothing if the game is too far from
// its end.
std::optional<std::vector<float>> solve_endgame(const Contest& contest);

}  // namespace chance::yahtzee
