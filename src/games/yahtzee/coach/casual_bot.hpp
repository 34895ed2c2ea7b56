// The Casual bot, which plays as people do who know the game and have not studied it. It works
// nothing out and draws no lots, so the same dice always get the same mistake:
//
//   it takes a full house as soon as it is rolled, and holds on to two pairs in the hope of one
//   it gives up a pair to draw to a straight, from as little as three in a row
//   it forgets the upper bonus, so four sixes go in Four of a Kind
//   it spends Chance on the first poor roll
#pragma once

#include "games/yahtzee/rules/yahtzee.hpp"

namespace chance::yahtzee {

Move casual_move(const Situation& situation);

}  // namespace chance::yahtzee
