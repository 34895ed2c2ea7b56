// The chances of winning, worked out in the background.
#pragma once

#include "games/yahtzee/winning/estimate.hpp"
#include "games/yahtzee/winning/win_plan.hpp"
#include "jobs/job.hpp"

namespace chance::yahtzee {

// Exact where solve_endgame() will answer, and otherwise the estimator's.
EndingChances find_ending_chances(const Contest& contest, Estimator& estimator);

// Its answer is EndingChances::to_bytes().
extern const jobs::Kind win_job;
std::string win_request(const Contest& contest);

}  // namespace chance::yahtzee
