// The experiments that the games' entries offer, for the Odds screen and `chance simulate`.
#pragma once

#include "odds/experiment.hpp"

namespace chance {

// In the order of the screen's tabs.
std::vector<const odds::Experiment*> all_experiments();

// A game's experiment, or a refusal that lists those there are.
Result<const odds::Experiment*> find_experiment(std::string_view id);

}  // namespace chance
