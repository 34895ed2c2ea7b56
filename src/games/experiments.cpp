#include "games/experiments.hpp"

#include "base/text.hpp"
#include "games/deck/experiment.hpp"
#include "games/lottery/experiment.hpp"
#include "games/registry.hpp"
#include "games/roll/experiment.hpp"
#include "games/war/experiment.hpp"
#include "games/yahtzee/experiment.hpp"

namespace chance {

std::span<const odds::Experiment* const> all_experiments() {
  static constexpr std::array all = {&roll::experiment, &deck::experiment, &lottery::experiment,
                                     &war::experiment, &yahtzee::experiment};
  return all;
}

Result<const odds::Experiment*> find_experiment(std::string_view id) {
  std::vector<std::string> ids;
  for (const odds::Experiment* experiment : all_experiments()) {
    if (experiment->design.id == ascii_lower(id)) return experiment;
    ids.emplace_back(experiment->design.id);
  }
  return refuse(in_quotes(id), " is not ",
                find_game(id) ? "decided by chance, so it has no experiment" : "an experiment",
                ". Choose one of: ", join(ids, ", "), ".");
}

}  // namespace chance
