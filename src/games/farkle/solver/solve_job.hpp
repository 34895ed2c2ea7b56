// Solving house rules in the background, and waiting for the answer.
#pragma once

#include <optional>

#include "games/farkle/turn/strategy.hpp"
#include "jobs/job.hpp"
#include "play/resources.hpp"

namespace chance::farkle {

extern const jobs::Kind solve_job;

// House rules are countless, so only those wanted last stay solved.
Resource solved_game(const HouseRules& rules);

// Nothing until the rules are solved, which the first call sets going.
std::optional<Strategy> load_strategy(Resources& resources, const HouseRules& rules);

}  // namespace chance::farkle
