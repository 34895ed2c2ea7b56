// The luck of a game set beside its seed, and the shell command that recomputes it.
#pragma once

#include <string>
#include <vector>

#include "core/match.hpp"
#include "play/game_entry.hpp"

namespace chance {

// One roll, flip or shuffle.
struct Draw {
  std::size_t move = 0;  // its index among the record's moves
  std::string label;     // of its stream
  std::string outcome;   // as recorded, less the verb: "16616"
  std::string expected;  // what the seed gives
  Luck luck;

  // Where the dice differ or explode: each that is thrown first. The luck's count is of all drawn.
  struct Die {
    int sides = 6;
    int explosions = 0;  // the most
  };
  std::vector<Die> dice = {};

  bool fair() const { return outcome == expected; }
};

// Every draw so far, each recomputed from the seed. None for real dice.
std::vector<Draw> check_draws(const Match& match, const GameEntry& game);

// A command for any POSIX shell with sha256sum that prints what the seed gives for this draw.
std::string recompute_command(const Seed& seed, const Draw& draw);

}  // namespace chance
