// Exact odds for a screen, which must not wait: small ones at once, and the others from a job.
//
//   odds 4d6kh3 6 0 0 5   the expression, and then any held dice; the answer is a Distribution
#pragma once

#include <optional>

#include "games/dice/distribution.hpp"
#include "games/dice/expression.hpp"
#include "jobs/job.hpp"
#include "play/resources.hpp"

namespace chance::dice {

extern const jobs::Kind odds_job;

// Whether its odds can be worked out within a frame.
bool is_quick(const Expression& expression);

// Nothing until the job has answered. Keep the result: to ask again is to work it out again.
std::optional<Distribution> odds_if_ready(Resources& resources, const Expression& expression,
                                          const Held& held = {});

// That job, for asking whether it has failed.
Resource odds_resource(const Expression& expression, const Held& held = {});

}  // namespace chance::dice
