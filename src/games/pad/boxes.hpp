// The card of a five-dice game. It is over when everyone at the table has filled every box, so
// whoever comes late takes turns until they have caught up, and has played a whole game.
//
// What is written for extra Yahtzees stays, but counts only while the Yahtzee box holds 50.
#pragma once

#include "games/pad/pad.hpp"

namespace chance::pad {

// Next is whoever has filled the fewest boxes; of several, the first in the order of play.
Reckoning reckon_boxes(const State& state);
std::vector<Move> box_moves(const State& state, int seat);
// Whether a cell may be given these points, or be cleared. To restore them, it is enough that
// they could ever stand there.
Status check_box(const State& state, Place place, std::optional<int> points, bool restores = false);

// The same cards in a game that waits for its next roll, for whatever shows one.
yahtzee::State as_game(const State& state, std::span<const int> seats);

Message line_name(const yahtzee::Variant& variant, Line line);
// All that five dice can score in a box, or that extra Yahtzees can add up to, from 0.
std::vector<int> possible_points(const yahtzee::Variant& variant, Line line);
// Why a cell cannot hold what was typed: "Fours cannot hold 14, only 0, 4, 8, 12, 16, 20."
Error impossible_points(const yahtzee::Variant& variant, Line line, std::string_view typed);
bool earns_extras(const State& state, int seat);

}  // namespace chance::pad
