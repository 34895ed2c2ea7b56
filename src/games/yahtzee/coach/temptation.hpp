// The move that a person would make in place of the best one. A reason has to answer "why not
// this?", and the runner-up of a ranking is often a move that nobody was thinking of.
#pragma once

#include "games/yahtzee/coach/advice.hpp"

namespace chance::yahtzee {

// With no roll left: the box that pays most now, or else the best that pays at all. Before that: a
// pattern that is already made; two pairs; the best of the keeps that people make, which are all
// the dice of one face and a draw to a straight; or scoring three alike at once. Never the first of
// `ranking`, and null if nothing else tempts.
const RankedMove* tempting_move(const Situation& situation, std::span<const RankedMove> ranking);

}  // namespace chance::yahtzee
