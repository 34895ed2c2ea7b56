#include "odds/experiment.hpp"

#include "base/sentences.hpp"

namespace chance::odds {

std::string Experiment::verdict(const Plan& plan, const Tally& tally) const {
  return sentences(
      {conclusion(plan, tally), tally.trials < enough ? too_few_text(trial, enough) : ""});
}

}  // namespace chance::odds
