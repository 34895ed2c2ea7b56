// Asking for the run, unless the cache has its answer.
#include "app/yahtzee/training/perfect_boxes.hpp"

#include "base/text.hpp"

namespace chance::app {

using yahtzee::BoxTotals;

Resource PerfectBoxes::run(yahtzee::RuleSet rules) {
  return {Resource::Origin::Job, perfect_boxes_request(rules)};
}

const BoxTotals* PerfectBoxes::get(yahtzee::RuleSet rules) {
  std::optional<BoxTotals>& totals = totals_[static_cast<std::size_t>(rules)];
  if (totals) return &*totals;
  const std::string name = concat("perfect-boxes-", rule_set_id(rules));
  if (const auto cached = BoxTotals::from_text(cache_.get(name).value_or(""))) {
    return &totals.emplace(*cached);
  }
  const auto* const answer = resources_.get<BoxTotals>(run(rules), BoxTotals::from_text);
  if (answer == nullptr) return nullptr;
  cache_.set(name, answer->to_text());
  return &totals.emplace(*answer);
}

}  // namespace chance::app
