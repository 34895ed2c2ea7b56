// The Yahtzee table that jobs share, so that it is solved once for all of them.
#pragma once

#include <memory>

#include "games/yahtzee/solver/solver.hpp"

namespace chance::jobs {

// One rule set's table, solved step by step by whichever job needs it.
class SharedTable {
 public:
  explicit SharedTable(yahtzee::RuleSet rules) : solver_(rules) {}

  yahtzee::RuleSet rules() const { return solver_.rules(); }
  double progress() const { return solver_.progress(); }

  // Null until enough calls of step() have been made.
  const yahtzee::Table* get() const { return solver_.finished() ? &solver_.table() : nullptr; }

  void step() {
    if (!solver_.finished()) solver_.step();
  }

 private:
  yahtzee::Solver solver_;
};

// Holds the table that was asked for last. An earlier one lives as long as a job uses it.
class TableCache {
 public:
  std::shared_ptr<SharedTable> table_for(yahtzee::RuleSet rules) {
    if (!latest_ || latest_->rules() != rules) {
      latest_.reset();  // first, so that two tables need not fit at once
      latest_ = std::make_shared<SharedTable>(rules);
    }
    return latest_;
  }

 private:
  std::shared_ptr<SharedTable> latest_;
};

}  // namespace chance::jobs
