// The luck of a game set beside its seed, and the shell command that recomputes it.
#pragma once

#include <string>
#include <vector>

#include "core/match.hpp"

namespace chance::app {

// One roll, flip or shuffle.
struct Draw {
  std::size_t move = 0;  // its index among the record's moves
  std::string label;     // of its stream
  std::string outcome;   // as recorded: "dice 16616"
  std::string expected;  // what the seed gives

  bool fair() const { return outcome == expected; }
};

// Every draw so far, each recomputed from the seed. None for real dice.
std::vector<Draw> check_draws(const Match& match);

// A command for any POSIX shell with sha256sum that prints what the seed gives for this draw, as a
// record writes it after the verb. Empty for a shuffle of won cards, which needs the game so far.
std::string recompute_command(const Seed& seed, const Draw& draw);

}  // namespace chance::app
