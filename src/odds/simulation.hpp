// The job that runs a batch of trials. An experiment derives from it and writes step().
#pragma once

#include <algorithm>

#include "jobs/job.hpp"
#include "odds/pool.hpp"
#include "odds/tally.hpp"
#include "odds/trial_stream.hpp"

namespace chance::odds {

class Simulation : public jobs::Job {
 public:
  // `shared` is for an experiment that needs a solved game.
  Simulation(Batch batch, jobs::Shared& /*shared*/)
      : batch_(std::move(batch)), luck_(plan()), tally_(*plan().design) {}

  bool finished() const final { return tally_.trials == batch_.count; }
  double progress() const final {
    return finished() ? 1 : static_cast<double>(tally_.trials) / static_cast<double>(batch_.count);
  }
  std::string answer() const final {
    return tally_.trials == 0 && !finished() ? "" : tally_.to_bytes();
  }

 protected:
  const Plan& plan() const { return batch_.plan; }
  TrialStream& luck() { return luck_; }
  Tally& tally() { return tally_; }

  // Calls `trial` with the number of each of the next trials, up to `most` of them.
  void repeat(std::int64_t most, auto trial) {
    const std::int64_t first = batch_.first + tally_.trials;
    const std::int64_t count = std::min(most, batch_.count - tally_.trials);
    for (std::int64_t number = first; number < first + count; ++number) {
      luck_.begin(number);
      trial(number);
    }
    tally_.trials += count;
  }

 private:
  Batch batch_;
  TrialStream luck_;
  Tally tally_;
};

template <class Trials>
std::unique_ptr<jobs::Job> make_trials(const Batch& batch, jobs::Shared& shared) {
  return std::make_unique<Trials>(batch, shared);
}

// The kind of job that runs an experiment's trials.
template <class Trials, const Design& design>
inline constexpr jobs::Kind trials_kind = {
    "simulate",
    [](std::string_view text, jobs::Shared& shared) -> Result<std::unique_ptr<jobs::Job>> {
      const auto batch = Batch::parse(design, text);
      if (!batch) return batch.error();
      if (batch->pupils > 0) return make_pool_job(*batch, make_trials<Trials>, shared);
      return make_trials<Trials>(*batch, shared);
    },
    design.id};

}  // namespace chance::odds
