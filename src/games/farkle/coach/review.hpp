// A whole game, decision by decision: what each cost, and who was ahead.
#pragma once

#include <optional>
#include <vector>

#include "core/match.hpp"
#include "games/farkle/coach/advice.hpp"

namespace chance::farkle {

// A move for which there was an alternative.
struct Decision {
  std::size_t move = 0;  // its index in the record
  int seat = 0;
  int round = 0;
  Advice advice;
  Choice played;  // its `loss` is what the decision cost

  const Choice& best() const { return advice.choices.front(); }
};

// How the game stood between two turns.
struct Checkpoint {
  int round = 0;  // of the turn that ended; 0 at the start
  int seat = 0;   // likewise
  std::vector<int> scores;
  std::vector<double> wins;  // each seat's chance, adding up to 1; none for one player
};

struct Review {
  Measure measure = Measure::ExactWin;
  std::vector<Decision> decisions;      // of every seat, in order
  std::vector<Checkpoint> checkpoints;  // the start, and the end of each turn

  // What a seat's decisions cost in all.
  double loss_of(int seat) const;
};

// For a match of Farkle, also one in progress. Nothing until its rules are solved.
std::optional<Review> review(const Match& match, Resources& resources);

}  // namespace chance::farkle
