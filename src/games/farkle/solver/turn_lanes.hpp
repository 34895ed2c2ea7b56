// Sixteen turns worked out side by side, as TurnValues works out one. The solver spends nearly all
// of its time here.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "games/farkle/turn/roll_kinds.hpp"
#include "games/lanes.hpp"

namespace chance::farkle {

class TurnLanes {
 public:
  struct alignas(sizeof(LaneValues)) Cell {
    LaneValues lanes;
  };

  TurnLanes(std::shared_ptr<const RollKinds> rolls, SolverPath path);

  // Begins turns that are all sure to bank from this total on. The caller then fills in what a bank
  // of each total is worth, counted from a farkle.
  std::span<Cell> banks(int sure_bank);

  // What each turn is worth at its start.
  LaneValues solve();

 private:
  std::shared_ptr<const RollKinds> rolls_;
  SolverPath path_;
  std::vector<Cell> banks_;
  std::vector<Cell> best_;  // the turns' table
  std::vector<Cell> best_of_kind_;
};

}  // namespace chance::farkle
