// A place in a replay, and the move that led to it in words.
#pragma once

#include <string>

#include "core/match.hpp"

namespace chance::ui {

// One moment of a game: the position after its first `moves` moves.
struct Moment {
  const Match& match;
  const Position& position;
  std::size_t moves;
  bool four_colour_deck = false;

  // The seat that made the last of those moves.
  int seat() const { return moves == 0 ? 0 : match.turns()[moves - 1].seat; }
};

// "Ann rolls 1 6 6 1 6".
std::string describe_last_move(const Moment& moment);

}  // namespace chance::ui
