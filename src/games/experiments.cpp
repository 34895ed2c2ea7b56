#include "games/experiments.hpp"

#include "base/text.hpp"
#include "games/registry.hpp"

namespace chance {

std::vector<const odds::Experiment*> all_experiments() {
  std::vector<const odds::Experiment*> all;
  for (const bool leads : {true, false}) {
    for (const GameEntry* entry : all_entries()) {
      const odds::Experiment* const experiment = entry->experiment();
      if (experiment != nullptr && experiment->leads == leads) all.push_back(experiment);
    }
  }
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
