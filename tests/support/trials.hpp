// Running an experiment's trials to their end, as the worker would.
#pragma once

#include "games/job_registry.hpp"
#include "odds/tally.hpp"

namespace chance::test {

inline odds::Tally run_trials(const odds::Batch& batch, jobs::Shared& shared) {
  const auto job = jobs::make_job(all_job_kinds(), batch.request(), shared);
  while (!(*job)->finished()) (*job)->step();
  return *odds::Tally::from_bytes(*batch.plan.design, (*job)->answer());
}

inline odds::Tally run_trials(const odds::Batch& batch) {
  jobs::Shared shared;
  return run_trials(batch, shared);
}

}  // namespace chance::test
