// Filling the table of one turn.
#include "games/farkle/turn/turn_values.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace chance::farkle {

TurnValues::TurnValues(std::shared_ptr<const RollKinds> rolls, int sure_bank, BankWorth bank)
    : rolls_(std::move(rolls)),
      sure_bank_(sure_bank),
      bank_(std::move(bank)),
      rolled_(fill(0, sure_bank)) {}

double TurnValues::roll(int total, int dice) const {
  if (total < sure_bank_) return rolled_[cell_of(total, dice)];
  return fill(total, total + 1)[cell_of(0, dice)];
}

std::vector<double> TurnValues::fill(int first, int end) const {
  const int rows = end - first;
  std::vector<double> rolled(cell_of(rows, 1));
  std::vector<double> best(cell_of(rows + rolls_->most_steps(), 1));
  std::vector<double> best_of_kind(rolls_->most_kinds());
  for (int row = rows + rolls_->most_steps() - 1; row >= 0; --row) {
    double* const cells = &best[cell_of(row, 1)];
    std::fill_n(cells, all_dice, bank_(first + row));
    if (row >= rows) continue;
    for (int dice = 1; dice <= all_dice; ++dice) {
      double sum = 0;
      for (std::size_t index = 0; const RollKind& kind : rolls_->of(dice).kinds) {
        double most = best_of_kind[kind.extends];
        for (const int keep : kind.keeps) most = std::max(most, cells[keep]);
        best_of_kind[index++] = most;
        sum += kind.ways * most;
      }
      const double worth = rolled[cell_of(row, dice)] = sum / rolls_->of(dice).ways;
      cells[cell_of(0, dice)] = std::max(cells[cell_of(0, dice)], worth);
    }
  }
  return rolled;
}

TurnValues turn_to_reach(std::shared_ptr<const RollKinds> rolls, int needed) {
  return {std::move(rolls), needed, [needed](int total) { return total >= needed ? 1.0 : 0.0; }};
}

TurnValues turn_for_points(std::shared_ptr<const RollKinds> rolls, int least_bank,
                           std::optional<int> enough) {
  // Once one more roll risks more than it adds, with any number of dice, so does every later one.
  int sure_bank = least_bank;
  for (int dice = 1; dice <= all_dice; ++dice) {
    const double even = rolls->of(dice).mean_best_steps / rolls->of(dice).farkle_chance();
    sure_bank = std::max(sure_bank, static_cast<int>(std::ceil(even)));
  }
  return {std::move(rolls), std::min(sure_bank, enough.value_or(sure_bank)), [=](int total) {
            return total < least_bank ? 0 : std::min(total, enough.value_or(total)) * point_step;
          }};
}

}  // namespace chance::farkle
