#include "odds/experiment.hpp"

#include "base/text.hpp"

namespace chance::odds {

std::string Experiment::verdict(const Plan& plan, const Tally& tally) const {
  std::string found = conclusion(plan, tally);
  if (tally.trials >= enough) return found;
  return concat(found, found.empty() ? "" : " ", too_few_text(trial, enough));
}

}  // namespace chance::odds
