// How safe it is to bank the target. Scores are in steps of 50.
#pragma once

#include <vector>

#include "games/farkle/rules/house_rules.hpp"

namespace chance::farkle {

class LastRound {
 public:
  explicit LastRound(const HouseRules& rules);

  // The chance that a rival who is so far behind gets ahead in one turn. Without a last round,
  // none.
  double overtakes(int lead) const {
    return lead < static_cast<int>(overtakes_.size()) ? overtakes_[lead] : 0;
  }

  // With this lead or more, a bank of the target is as good as any roll: it is overtaken no more
  // often than a roll would farkle and lose. `rival_wins` is the rival's chance after a farkle.
  int safe_lead(double rival_wins) const;

 private:
  std::vector<double> overtakes_;  // by lead, for as long as the chance matters
  double least_farkle_chance_ = 0;
};

}  // namespace chance::farkle
