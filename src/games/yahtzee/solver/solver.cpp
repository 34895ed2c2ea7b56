// The solver. Standings with the same open boxes differ only in their numbers, so sixteen of them
// go through a turn together. Upper totals that cannot arise are skipped, and all those for which
// the bonus is already won or lost are solved once.
#include "games/yahtzee/solver/solver.hpp"

#include <algorithm>
#include <utility>

#include "games/lanes.hpp"
#include "games/yahtzee/solver/induction.hpp"

namespace chance::yahtzee {
namespace {

// Standings that have the same open boxes, and the same jokers.
struct Block {
  BoxSet open;
  std::array<int, lane_count> upper{};
  std::array<bool, lane_count> yahtzee_scored{};

  Standing standing(std::size_t lane) const { return {open, upper[lane], yahtzee_scored[lane]}; }
};

// For each standing of a block, what follows from writing `points` in a box.
LaneValues look_ahead(const Strategy& strategy, const Block& block, Box box, int points) {
  const BoxSet open = block.open.without(box);
  const int added = is_upper(box) ? points : 0;
  const bool fills_yahtzee = box == Box::Yahtzee && points > 0;
  const std::array<const float*, 2> rows = {strategy.row(open, fills_yahtzee),
                                            strategy.row(open, !open.contains(Box::Yahtzee))};
  const auto bonus = static_cast<float>(variant_of(strategy.rules()).upper_bonus);
  LaneValues worths;
  for (std::size_t lane = 0; lane < lane_count; ++lane) {
    const int upper = std::min(block.upper[lane] + added, upper_target);
    const bool earns_bonus = upper == upper_target && block.upper[lane] < upper_target;
    worths[lane] = rows[block.yahtzee_scored[lane] ? 1 : 0][upper] + (earns_bonus ? bonus : 0.0F);
  }
  return worths;
}

LaneValues yahtzee_bonuses(RuleSet rules, const Block& block) {
  LaneValues bonuses;
  for (std::size_t lane = 0; lane < lane_count; ++lane) {
    bonuses[lane] = static_cast<float>(block.standing(lane).yahtzee_bonus(rules));
  }
  return bonuses;
}

// The points to come from each standing of a block.
template <class Vector>
[[gnu::always_inline]] inline LaneValues solve_block(const Strategy& strategy, const Block& block) {
  using Worth = Lanes<Vector>;
  const Lattice& dice = lattice(strategy.rules());
  BoxScoreWorths<Worth> box_scores;
  HandfulWorths<Worth> worths;

  const auto worth_of = [&](Box box, int points) {
    return look_ahead(strategy, block, box, points);
  };
  const Worth best_zero = weigh_box_scores(dice, block.open, worth_of, box_scores);
  const Worth yahtzee_bonus(yahtzee_bonuses(strategy.rules(), block));
  choose_boxes(dice, strategy.rules(), block.standing(0), box_scores, yahtzee_bonus, worths);
  for (int reroll = 0; reroll < 2; ++reroll) {
    average_rerolls(dice, worths);
    choose_keeps(dice, worths);
  }
  return (best_zero + average_rolls(dice, worths)).values();
}

// One function for each path, never inlined: V8 optimises a wasm function only between calls.
[[gnu::noinline]] LaneValues solve_portable(const Strategy& strategy, const Block& block) {
  return solve_block<float>(strategy, block);
}

[[gnu::noinline]] LaneValues solve_vector128(const Strategy& strategy, const Block& block) {
  return solve_block<FourFloats>(strategy, block);
}

#ifdef __x86_64__
[[gnu::target("avx2")]] LaneValues solve_avx2(const Strategy& strategy, const Block& block) {
  return solve_block<EightFloats>(strategy, block);
}
#endif

LaneValues solve_on(SolverPath path, const Strategy& strategy, const Block& block) {
#ifdef __x86_64__
  if (path == SolverPath::Avx2) return solve_avx2(strategy, block);
#endif
  return path == SolverPath::Portable ? solve_portable(strategy, block)
                                      : solve_vector128(strategy, block);
}

// Solves the first `size` standings of a block into the strategy.
void store_block(SolverPath path, const Block& block, std::size_t size, Strategy& strategy) {
  const LaneValues values = solve_on(path, strategy, block);
  for (std::size_t lane = 0; lane < size; ++lane) {
    float* const row = strategy.row(block.open, block.yahtzee_scored[lane]);
    // With the bonus won, a game is worth the same as with the bonus out of reach.
    if (block.upper[lane] == upper_target) std::fill_n(row, Strategy::row_size, values[lane]);
    row[block.upper[lane]] = values[lane];
  }
}

void solve_open_boxes(SolverPath path, BoxSet open, std::span<const int> totals,
                      Strategy& strategy) {
  Block block{open};
  std::size_t size = 0;
  const Variant& variant = variant_of(strategy.rules());
  const BoxSet filled = variant.boxes - open;
  for (const bool yahtzee_scored : {false, true}) {
    if (yahtzee_scored && !filled.contains(Box::Yahtzee)) break;
    if (size > 0 && variant.joker == Joker::Earned) {
      store_block(path, block, std::exchange(size, 0), strategy);
    }
    for (const int upper : totals) {
      block.upper[size] = upper;
      block.yahtzee_scored[size] = yahtzee_scored;
      if (++size == lane_count) store_block(path, block, std::exchange(size, 0), strategy);
    }
  }
  if (size > 0) store_block(path, block, size, strategy);
}

// 63 comes first, because its value fills the row before the others are written over it.
std::vector<int> totals_to_solve(BoxSet open) {
  std::vector<int> totals = {upper_target};
  for (int total = upper_target - most_upper_to_come(open); total < upper_target; ++total) {
    if (is_possible_upper(open, total)) totals.push_back(total);
  }
  return totals;
}

}  // namespace

Solver::Solver(RuleSet rules, SolverPath path)
    : strategy_(rules), path_(path), step_count_(1 << variant_of(rules).lower_section().size()) {
  for (unsigned open = 0; open < totals_.size(); ++open) {
    totals_[open] = totals_to_solve(BoxSet(open));
  }
}

// Filling a box clears a bit, so counting upwards solves each set after all that it leads to.
void Solver::step() {
  assert(!finished());
  for (unsigned upper = 0; upper < totals_.size(); ++upper) {
    const BoxSet open(next_lower_.bits() | upper);
    if (!open.empty()) solve_open_boxes(path_, open, totals_[upper], strategy_);
  }
  next_lower_ = next_lower_.next_within(variant_of(rules()).boxes - upper_boxes);
  ++steps_done_;
}

}  // namespace chance::yahtzee
