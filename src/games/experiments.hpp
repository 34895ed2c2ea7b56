// The experiments of the Odds screen and of `chance simulate`.
#pragma once

#include "odds/experiment.hpp"

namespace chance {

// In the order of the screen's tabs.
std::span<const odds::Experiment* const> all_experiments();

// A game's experiment, or a refusal that lists those there are.
Result<const odds::Experiment*> find_experiment(std::string_view id);

}  // namespace chance
