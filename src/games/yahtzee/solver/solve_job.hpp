// Solving Yahtzee in the background, once for all the jobs that need its strategy.
#pragma once

#include "games/yahtzee/solver/solver.hpp"
#include "jobs/job.hpp"

namespace chance::yahtzee {

// Its answer is Strategy::to_bytes().
extern const jobs::Kind solve_job;
std::string solve_request(RuleSet rules);

// Whichever job holds it steps it until it has finished. Only the rule set that was asked for last
// is kept; an earlier one lives as long as a job uses it.
std::shared_ptr<Solver> shared_solver(jobs::Shared& shared, RuleSet rules);

}  // namespace chance::yahtzee
