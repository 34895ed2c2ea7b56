// What each move of a turn does for the chance of winning. A job does the long work, as far back as
// the end of the turn; the turn itself takes microseconds, and is worked out where it is asked.
#pragma once

#include "games/yahtzee/coach/advice.hpp"
#include "games/yahtzee/winning/contest.hpp"
#include "games/yahtzee/winning/endings.hpp"

namespace chance::yahtzee {

// The mover's chance of winning after each of endings_of() its standing.
struct EndingChances {
  bool exact = false;
  std::vector<float> chances;

  // For passing from a worker to the page; not a file format.
  static Result<EndingChances> from_bytes(const Contest& contest, std::string_view bytes);
  std::string to_bytes() const;
};

class WinPlan {
 public:
  WinPlan(const Contest& contest, EndingChances ending_chances);

  // Otherwise its chances are estimates.
  bool exact() const { return ending_chances_.exact; }

  double before_rolling() const { return before_rolling_; }

  // After a legal move.
  double chance(const Dice& dice, int rolls_left, const Move& move) const;

  // Every legal move with its chance, best for winning first, and among equals best for points.
  // All that tie for best have the very same chance. The strategy is that of the contest's rules.
  std::vector<RankedMove> rank(const Strategy& strategy, const Dice& dice, int rolls_left) const;

 private:
  Contest contest_;
  std::vector<Ending> endings_;
  EndingChances ending_chances_;
  std::array<std::array<double, keep_count>, rolls_per_turn - 1> keeps_;  // by rolls left, from 1
  double before_rolling_ = 0;
};

}  // namespace chance::yahtzee
