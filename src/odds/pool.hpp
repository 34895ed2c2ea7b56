// A class's trials. A pupil's follow from the seed and their number, so one device can run
// everybody's, and nothing has to be sent.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "jobs/job.hpp"
#include "odds/tally.hpp"

namespace chance::odds {

struct Pool {
  using Counts = std::vector<std::int64_t>;  // a tally's first counters

  explicit Pool(const Design& design) : all(design) {}

  static Result<Pool> from_bytes(const Design& design, std::string_view bytes);
  std::string to_bytes() const;

  // The next pupil's.
  void add(const Tally& tally);

  // These three need a pupil.
  std::int64_t trials_each() const { return all.trials / std::ssize(rows); }
  // Of any pupil, for each outcome.
  Counts fewest() const;
  Counts most() const;

  Tally all;
  std::vector<Counts> rows;  // from pupil 1
};

using MakeTrials = std::unique_ptr<jobs::Job>(const Batch&, jobs::Shared&);

// Runs for each pupil in turn the very job that their own device runs.
std::unique_ptr<jobs::Job> make_pool_job(Batch batch, MakeTrials& make_trials,
                                         jobs::Shared& shared);

}  // namespace chance::odds
