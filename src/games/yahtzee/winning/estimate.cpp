// Setting one card's curve against the other's.
#include "games/yahtzee/winning/estimate.hpp"

#include <algorithm>

#include "games/yahtzee/winning/endings.hpp"

namespace chance::yahtzee {
namespace {

constexpr int fine_spacing = 4;
constexpr int rough_spacing = 10;
// With more open boxes, following every upper total would take too long.
constexpr int most_fine_boxes = 7;
constexpr std::size_t most_fine_curves = 5'000;  // kept from one turn to the next

// The rival's scores between two samples are all taken to lie halfway.
float chance_of_beating(const Curve& own, const Curve& rival, int lead) {
  const int spacing = rival.spacing();
  float chance = 0;
  for (int target = 0; target <= rival.limit(); target += spacing) {
    const float share = rival.chance(target - spacing) - rival.chance(target);
    chance += share * own.chance(target - spacing / 2 - lead);
  }
  return std::clamp(chance, 0.0F, 1.0F);
}

}  // namespace

Estimator::Estimator(const Strategy& strategy)
    : strategy_(&strategy),
      fine_(strategy.rules(), fine_spacing),
      rough_(strategy.rules(), rough_spacing) {}

// The upper bonus is a toss of its own, weighted to add what the solved strategy says it is worth.
Curve Estimator::rough_curve(const Standing& standing) {
  const Standing settled{standing.open, upper_target, standing.yahtzee_scored};
  const Curve& without = rough_.of(settled);
  const int bonus = variant_of(strategy_->rules()).upper_bonus;
  const auto weight =
      static_cast<float>((strategy_->to_come(standing) - strategy_->to_come(settled)) / bonus);
  std::vector<float> mixed;
  for (int target = 0; target < without.limit() + bonus; target += rough_spacing) {
    mixed.push_back(weight * without.chance(target - bonus) +
                    (1 - weight) * without.chance(target));
  }
  return {rough_spacing, mixed};
}

std::vector<float> Estimator::chances(const Contest& contest) {
  fine_.forget_beyond(most_fine_curves);
  const int boxes = std::max(contest.mover.open.size(), contest.rival.open.size());
  const auto curve_of = [&](const Standing& standing) {
    return boxes <= most_fine_boxes ? fine_.of(standing) : rough_curve(standing);
  };
  const Curve rival = curve_of(contest.rival);
  std::vector<float> chances;
  for (const Ending& ending : endings_of(contest.rules, contest.mover)) {
    const Curve own = curve_of(contest.mover.after(ending.box, ending.points));
    chances.push_back(chance_of_beating(own, rival, contest.lead + ending.gain));
  }
  return chances;
}

}  // namespace chance::yahtzee
