// The rolls of one to six dice, sorted into kinds by the choices that they offer. Of 55,986 rolls
// about 240 kinds are left, and all odds are worked out from those. Every keep is offered, and not
// only the best of each size: it can pay to keep a 5 rather than a 1, to stay below the target.
#pragma once

#include <array>
#include <memory>
#include <vector>

#include "games/farkle/rules/scoring.hpp"

namespace chance::farkle {

// Tables count points in steps of 50.
constexpr int steps_of(int points) { return points / point_step; }

// A table of a turn has a row for each total, and in it a cell for each number of dice to roll.
constexpr int cell_of(int steps, int dice) { return steps * all_dice + dice - 1; }

// A kind offers all the keeps of an earlier one, and a few more: 1 1 5 has those of 1 1. So the
// best of its keeps is found from that kind's best.
struct RollKind {
  int ways = 0;            // how many rolls are of this kind
  int extends = 0;         // the index of the earlier kind
  std::vector<int> keeps;  // the further ones: the cell that each leads to, from the roll's own row
};

struct RollsOfDice {
  int ways = 0;                 // 6 to the power of the dice
  std::vector<RollKind> kinds;  // the first is the farkle
  double mean_best_steps = 0;   // of the keep that scores most

  double farkle_chance() const { return static_cast<double>(kinds.front().ways) / ways; }
};

class RollKinds {
 public:
  explicit RollKinds(const HouseRules& rules);

  const RollsOfDice& of(int dice) const { return by_dice_[dice - 1]; }
  // The most that one keep can score.
  int most_steps() const { return most_steps_; }
  // The most kinds that any number of dice has.
  std::size_t most_kinds() const { return most_kinds_; }

 private:
  std::array<RollsOfDice, all_dice> by_dice_;
  int most_steps_ = 0;
  std::size_t most_kinds_ = 0;
};

// Those of the rules asked for last are kept, since every move of a game wants the same.
std::shared_ptr<const RollKinds> roll_kinds(const HouseRules& rules);

}  // namespace chance::farkle
