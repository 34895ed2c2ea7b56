// Follows a turn forwards through the lattice of handfuls.
#include "games/yahtzee/coach/forecast.hpp"

#include <utility>

namespace chance::yahtzee {
namespace {

using HandfulChances = std::array<double, handful_count>;

// Hands each keep's chance on to the rolls that it can become, one die at a time.
void spread_over_rolls(const Lattice& handfuls, HandfulChances& chances) {
  for (std::size_t keep = 0; keep < keep_count; ++keep) {
    for (const std::size_t more : handfuls.with_one_more[keep]) {
      chances[more] += chances[keep] / face_count;
    }
  }
}

}  // namespace

Forecast forecast(const Strategy& strategy, const Situation& situation, const Move& move) {
  const Lattice& handfuls = lattice(situation.rules);
  const TurnPlan plan(situation.rules, situation.standing, strategy);
  Forecast turn{move};
  HandfulChances kept{};
  const auto follow = [&](const Frequencies& dice, const Move& made, double chance) {
    if (made.kind == Move::Kind::Keep) {
      kept[handfuls.handful(made.faces())] += chance;
      return;
    }
    const Award award = *preview(situation.rules, situation.standing, dice, made.box);
    const Standing next = situation.standing.after(made.box, award.points);
    const double later = strategy.to_come(next);
    turn.ends.push_back({dice, made.box, award, chance, award.total() + later});
    turn.points += chance * award.total();
    turn.later += chance * later;
    turn.bonus += chance * (award.upper_bonus + later - strategy.to_come(without_bonus(next)));
  };

  follow(frequencies(situation.dice), move, 1);
  for (int rolls_left = situation.rolls_left - 1; rolls_left >= 0; --rolls_left) {
    HandfulChances rolled = std::exchange(kept, {});
    spread_over_rolls(handfuls, rolled);
    for (std::size_t roll = keep_count; roll < handful_count; ++roll) {
      if (rolled[roll] == 0) continue;
      const Frequencies& dice = handfuls.dice[roll];
      follow(dice, plan.best(Move::keep(dice).dice, rolls_left), rolled[roll]);
    }
  }
  return turn;
}

}  // namespace chance::yahtzee
