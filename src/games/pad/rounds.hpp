// A card of rounds, in each of which everyone has one turn, from whoever began.
//
// Reaching the target ends a blank card with that round. It ends Farkle at once or, with a last
// round, after one more turn for each of the others. A correction can move the end, or take away a
// first bank: what was written after that stays, but does not count.
//
// handicap.hpp says what missed rounds count as.
#pragma once

#include "games/pad/pad.hpp"

namespace chance::pad {

Reckoning reckon_rounds(const State& state);
// A few scores that a cell could hold, and `finish` where that is allowed.
std::vector<Move> round_moves(const State& state, Place place);
// Whether a cell may be given these points, or be cleared. To restore them, it is enough that
// they could ever stand there.
Status check_round(const State& state, Place place, std::optional<int> points,
                   bool restores = false);
Status check_finish(const State& state);

int rounds_begun(const State& state);
// Whether a cell's turn is part of the game, as far as that has come.
bool is_in_game(const State& state, const Reckoning& now, Place place);
// A seat's total after each of its cells; nothing for one that is empty or does not count.
std::vector<std::optional<int>> running_totals(const State& state, const Reckoning& now, int seat);
// In Farkle, what a cell must hold unless it is a farkle.
int least_bank(const State& state, Place place);

// The first round that a seat has neither played nor missed, after the last that it has.
int next_round_of(const State& state, int seat);
// The round of the turn that a seat would have next. After the end, the one from which a seat would
// go on.
int round_to_join(const State& state, int seat);
// Marks the rounds before this one that a seat has not come to.
void miss_rounds(State& state, int seat, int before);

}  // namespace chance::pad
