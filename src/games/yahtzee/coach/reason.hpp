// What separates the best move from another.
//
// A move's value is the sum of three things: the points of this turn, what the boxes that it leaves
// open are worth, and the prospect of the upper bonus. Two boxes are compared by those. Where a
// roll is still to come, both moves are followed to the end of the turn, and the reason is the
// outcome whose difference in chance accounts for the most points.
#pragma once

#include <string>

#include "games/yahtzee/coach/forecast.hpp"

namespace chance::yahtzee {

// A way for a turn to end.
struct Goal {
  enum class Kind : std::uint8_t {
    Scores,      // at least `least` in one of `boxes`
    Alike,       // at least `least` dice of `face`, whichever box they go in
    Zero,        // 0 in any box
    FiveAlike,   // an extra Yahtzee, with its bonus
    UpperBonus,  // earned in this turn
  };

  Kind kind = Kind::Scores;
  BoxSet boxes = {};
  int least = 1;
  Face face = 0;

  bool met_by(const TurnEnd& end) const;
};

struct Reason {
  // Each says what its two figures are.
  enum class Kind : std::uint8_t {
    Close,       // none; also for a tie, and where no one thing stands out
    Draws,       // the chance of `goal`, which is wanted
    Avoids,      // the chance of `goal`, which is not
    Risks,       // the chance that rolling on ends worse than the box at hand; 0 for that box
    TurnPoints,  // the mean points of this turn
    SavedBox,    // the points still to come after the move, from the boxes that it saves
    Bonus,       // what the upper bonus is worth once the turn is over
  };

  Situation situation;
  Move best;
  Move other;
  double loss = 0;  // of the other move; below 0 if the best one gives up points to win
  Kind kind = Kind::Close;
  double best_figure = 0;
  double other_figure = 0;
  Goal goal = {};
  bool for_bonus = false;  // most of the difference lies in the upper bonus
  bool wins_more = false;  // the best move has the better chance of winning
  bool free_roll = false;  // the best move rolls on, and cannot end worse than the other's box
};

// The face of a keep whose dice are all alike; otherwise 0.
Face collected_face(const Move& move);

// For two legal moves. `best` is worth less only if it is the best for winning.
Reason find_reason(const Table& table, const Situation& situation, const Move& best,
                   const Move& other);

// One sentence, to follow the naming of the best move: "It makes a Large Straight 56% of the time,
// against 9% for keeping 5 5."
std::string reason_sentence(const Reason& reason);

// Why the first of a ranking, for points or for winning, beats `played`. If that is the first, or
// is not given, why it beats the best for points, or else the next best. Empty for the only move.
std::string explain(const Table& table, const Situation& situation,
                    std::span<const RankedMove> ranking, const std::optional<Move>& played = {});

}  // namespace chance::yahtzee
