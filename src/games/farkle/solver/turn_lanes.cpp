// The table of a turn, in vectors.
#include "games/farkle/solver/turn_lanes.hpp"

#include <array>
#include <utility>

namespace chance::farkle {
namespace {

using Cell = TurnLanes::Cell;

struct Tables {
  const RollKinds& rolls;
  std::span<const Cell> banks;
  Cell* best;
  Cell* best_of_kind;
};

[[gnu::always_inline]] inline bool any_above(const Cell& one, const Cell& other) {
  int above = 0;
  for (std::size_t lane = 0; lane < lane_count; ++lane) {
    above |= static_cast<int>(one.lanes[lane] > other.lanes[lane]);
  }
  return above != 0;
}

// `row` is that of the total before the roll. The first kind, the farkle, is worth nothing.
template <class Worth>
[[gnu::always_inline]] inline Worth worth_of_roll(const RollsOfDice& rolls, const Cell* row,
                                                  Cell* best_of_kind) {
  Worth sum(0);
  for (Cell* next = best_of_kind + 1; const RollKind& kind : std::span(rolls.kinds).subspan(1)) {
    Worth most(best_of_kind[kind.extends].lanes);
    for (const int keep : kind.keeps) raise_to(most, Worth(row[keep].lanes));
    next++->lanes = most.values();
    sum = sum + most * static_cast<float>(kind.ways);
  }
  return sum / static_cast<float>(rolls.ways);
}

// While banks rise with the total, so does everything else. A roll is then worth no more than it
// was at a higher total, so if the bank beats that, the roll need not be worked out.
template <class Vector>
[[gnu::always_inline]] inline void fill_table(const Tables& tables) {
  using Worth = Lanes<Vector>;
  const int totals = static_cast<int>(tables.banks.size());
  const int sure_bank = totals - tables.rolls.most_steps();
  bool rising = true;
  std::array<Cell, all_dice> latest_roll;
  for (Cell& cell : latest_roll) cell.lanes.fill(1);
  for (int total = totals - 1; total >= 0; --total) {
    Cell* const row = tables.best + cell_of(total, 1);
    const Cell& bank = tables.banks[total];
    for (int dice = 1; dice <= all_dice; ++dice) {
      Worth best(bank.lanes);
      Cell& latest = latest_roll[dice - 1];
      if (total < sure_bank && (!rising || any_above(latest, bank))) {
        const auto roll = worth_of_roll<Worth>(tables.rolls.of(dice), row, tables.best_of_kind);
        latest.lanes = roll.values();
        raise_to(best, roll);
      }
      row[cell_of(0, dice)].lanes = best.values();
    }
    rising = rising && (total + 1 == totals || !any_above(bank, tables.banks[total + 1]));
  }
}

// One function for each path, never inlined: V8 optimises a wasm function only between calls.
[[gnu::noinline]] void fill_portable(const Tables& tables) { fill_table<float>(tables); }
[[gnu::noinline]] void fill_vector128(const Tables& tables) { fill_table<FourFloats>(tables); }

#ifdef __x86_64__
[[gnu::target("avx2")]] void fill_avx2(const Tables& tables) { fill_table<EightFloats>(tables); }
#endif

void fill_on(SolverPath path, const Tables& tables) {
#ifdef __x86_64__
  if (path == SolverPath::Avx2) return fill_avx2(tables);
#endif
  return path == SolverPath::Portable ? fill_portable(tables) : fill_vector128(tables);
}

}  // namespace

TurnLanes::TurnLanes(std::shared_ptr<const RollKinds> rolls, SolverPath path)
    : rolls_(std::move(rolls)), path_(path), best_of_kind_(rolls_->most_kinds()) {}

std::span<Cell> TurnLanes::banks(int sure_bank) {
  banks_.resize(sure_bank + rolls_->most_steps());
  return banks_;
}

LaneValues TurnLanes::solve() {
  if (best_.size() < banks_.size() * all_dice) best_.resize(banks_.size() * all_dice);
  fill_on(path_, {*rolls_, banks_, best_.data(), best_of_kind_.data()});
  return best_[cell_of(0, all_dice)].lanes;
}

}  // namespace chance::farkle
