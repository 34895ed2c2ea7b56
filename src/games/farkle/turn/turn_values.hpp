// The best way to play one turn, given what a bank of each total is worth. A turn's total only
// grows, so the table is filled backwards, from a total at which the player is sure to bank.
//
// Every worth here is counted from that of a farkle, and totals are in steps of 50.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "games/farkle/turn/roll_kinds.hpp"

namespace chance::farkle {

class TurnValues {
 public:
  // For a total that may not be banked, it gives 0 or less.
  using BankWorth = std::function<double(int total)>;

  TurnValues() = default;
  // From `sure_bank` on, a bank must be at least as good as a roll.
  TurnValues(std::shared_ptr<const RollKinds> rolls, int sure_bank, BankWorth bank);

  double bank(int total) const { return bank_(total); }
  // The worth of rolling now, and then playing the rest of the turn as well as can be.
  double roll(int total, int dice) const;
  double at_start() const { return roll(0, all_dice); }

 private:
  // The worths of rolling, for the totals from `first` to before `end`.
  std::vector<double> fill(int first, int end) const;

  std::shared_ptr<const RollKinds> rolls_;
  int sure_bank_ = 0;
  BankWorth bank_;
  std::vector<double> rolled_;
};

// A turn that is worth 1 if it makes `needed` or more, and otherwise nothing.
TurnValues turn_to_reach(std::shared_ptr<const RollKinds> rolls, int needed);

// A turn that is worth the points that it banks. They must be `least_bank` steps or more, and count
// only up to `enough` steps.
TurnValues turn_for_points(std::shared_ptr<const RollKinds> rolls, int least_bank = 1,
                           std::optional<int> enough = {});

}  // namespace chance::farkle
