// Value iteration on one pair of scores at a time.
#include "games/pig/solver.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace chance::pig {
namespace {

constexpr double settled = 1e-11;

// Returns how far the chance has moved.
double improve(Strategy& strategy, int mover, int waiter) {
  const double chance = strategy.chances({mover, waiter, 0}).roll;
  return std::abs(chance - std::exchange(strategy.at_start(mover, waiter), chance));
}

Result<std::unique_ptr<jobs::Job>> make_solver(std::string_view /*rest*/,
                                               jobs::Shared& /*shared*/) {
  return std::make_unique<Solver>();
}

}  // namespace

void Solver::step() {
  for (int high = std::min(sum_, goal - 1); 2 * high >= sum_; --high) {
    const int low = sum_ - high;
    for (double moved = 1; moved > settled;) {
      moved = improve(strategy_, high, low);
      moved += improve(strategy_, low, high);
    }
  }
  --sum_;
}

constexpr jobs::Kind solve_job = {solve_request, make_solver};

}  // namespace chance::pig
