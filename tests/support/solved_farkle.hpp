// Farkle's coach with no waiting.
#pragma once

#include "games/farkle/coach/advice.hpp"
#include "games/farkle/solver/solve_job.hpp"

namespace chance::test {

// They solve any house rules at once, as the terminal's do.
inline Resources farkle_resources() {
  return Resources([](const Resource& resource, const Resources::Listener& hear) {
    jobs::Shared shared;
    const std::array kinds = {&farkle::solve_job};
    const auto job = *jobs::make_job(kinds, resource.name, shared);
    while (!job->finished()) job->step();
    hear({jobs::Report::Kind::Finished, 1, job->answer()});
  });
}

}  // namespace chance::test
