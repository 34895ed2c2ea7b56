// A whole solve at once. The product always goes in steps.
#pragma once

#include "games/yahtzee/solver/solver.hpp"

namespace chance::yahtzee {

inline Strategy solve(RuleSet rules, SolverPath path = solver_paths().back()) {
  Solver solver(rules, path);
  while (!solver.finished()) solver.step();
  return solver.strategy();
}

}  // namespace chance::yahtzee
