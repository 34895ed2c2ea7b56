// Checking plans, and passing batches as text.
#include "odds/plan.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "core/limits.hpp"
#include "games/war/war.hpp"
#include "games/yahtzee/rules/scoring.hpp"

namespace chance::odds {
namespace {

// The usual one is first.
std::span<const std::string_view> variants(Experiment experiment) {
  static constexpr std::array<std::string_view, 1> plain = {"plain"};
  static constexpr std::array shuffles = {shuffle_ids[0], shuffle_ids[1], shuffle_ids[2],
                                          all_shuffles};
  switch (experiment) {
    case Experiment::Deck: return shuffles;
    case Experiment::War: return war::cards_down_values;
    case Experiment::Yahtzee: return yahtzee::rule_set_ids;
    default: return plain;
  }
}

Error not_one_of(std::string_view text, std::string_view kind,
                 std::span<const std::string_view> choices) {
  const std::vector<std::string> names(choices.begin(), choices.end());
  return refuse(in_quotes(text), " is not ", kind, ". Choose one of: ", join(names, ", "), ".");
}

}  // namespace

Result<Experiment> parse_experiment(std::string_view id) {
  for (std::size_t index = 0; index < experiment_ids.size(); ++index) {
    if (experiment_ids[index] == id) return static_cast<Experiment>(index);
  }
  const bool of_skill = id == "word" || id == "21";
  return not_one_of(id, of_skill ? "decided by chance, so it has no experiment" : "an experiment",
                    experiment_ids);
}

Plan Plan::usual(Experiment experiment, Seed seed) {
  return {experiment, std::move(seed), std::string(variants(experiment).front())};
}

Result<Plan> Plan::make(Experiment experiment, Seed seed, std::string_view variant) {
  const auto choices = variants(experiment);
  if (std::find(choices.begin(), choices.end(), variant) == choices.end()) {
    return not_one_of(variant, concat("a variant of ", id_of(experiment)), choices);
  }
  return Plan{experiment, std::move(seed), std::string(variant)};
}

std::string Batch::request() const {
  return concat("simulate ", id_of(plan.experiment), ' ', plan.variant, ' ', plan.seed.text(), ' ',
                first, ' ', count);
}

Result<Batch> Batch::parse(std::string_view argument) {
  const auto words = split(argument);
  if (words.size() != 5) return refuse("A simulation is GAME VARIANT SEED FIRST COUNT.");
  const auto experiment = parse_experiment(words[0]);
  if (!experiment) return experiment.error();
  const auto seed = Seed::parse(words[2]);
  if (!seed) return seed.error();
  const auto plan = Plan::make(*experiment, *seed, words[1]);
  if (!plan) return plan.error();
  const auto count = parse_trials(words[4]);
  if (!count) return count.error();
  const auto first = parse_integer(words[3]);
  if (!first || *first < 0 || *first > limits::simulation_trials - *count) {
    return refuse("A simulation has at most ", grouped(limits::simulation_trials), " trials.");
  }
  return Batch{*plan, *first, *count};
}

Result<std::int64_t> parse_trials(std::string_view text) {
  const auto trials = parse_integer(trim(text));
  if (trials && *trials >= 1 && *trials <= limits::simulation_trials) return *trials;
  return refuse("The number of trials must be a whole number from 1 to ",
                grouped(limits::simulation_trials), ", not ", in_quotes(text), ".");
}

}  // namespace chance::odds
