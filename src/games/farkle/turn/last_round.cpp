// The chance of making each total in one turn.
#include "games/farkle/turn/last_round.hpp"

#include <algorithm>

#include "games/farkle/turn/turn_values.hpp"

namespace chance::farkle {
namespace {

constexpr double negligible_chance = 1e-9;

}  // namespace

LastRound::LastRound(const HouseRules& rules) {
  if (!rules.last_round) return;
  const auto rolls = roll_kinds(rules);
  least_farkle_chance_ = rolls->of(all_dice).farkle_chance();
  // Only what is still needed matters, so the turn that needs most holds all the others.
  int most = 1024;
  TurnValues longest = turn_to_reach(rolls, most);
  while (longest.at_start() > negligible_chance) longest = turn_to_reach(rolls, most *= 2);
  for (int total = most - 1; total >= 0; --total) {
    const double chance = longest.roll(total, all_dice);
    if (chance <= negligible_chance) break;
    overtakes_.push_back(chance);
  }
}

int LastRound::safe_lead(double rival_wins) const {
  const auto risky = [&](double chance) { return chance > least_farkle_chance_ * rival_wins; };
  return static_cast<int>(std::ranges::partition_point(overtakes_, risky) - overtakes_.begin());
}

}  // namespace chance::farkle
