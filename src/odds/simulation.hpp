// Runs a batch of trials through the games' own rules, a few milliseconds at a time.
#pragma once

#include <memory>

#include "games/yahtzee/solver/table_cache.hpp"
#include "jobs/job.hpp"
#include "odds/tally.hpp"
#include "odds/trial_stream.hpp"

namespace chance::odds {

class Simulation final : public jobs::Job {
 public:
  // Yahtzee's first steps solve the game, unless `tables` already has the answer.
  Simulation(Batch batch, jobs::TableCache& tables);

  void step() override;
  bool finished() const override { return tally_.trials == batch_.count; }
  double progress() const override;
  std::string answer() const override { return tally_.trials == 0 ? "" : tally_.to_bytes(); }

  const Tally& tally() const { return tally_; }

 private:
  // Calls `trial` with the number of each of the next trials, up to `most` of them.
  template <class Trial>
  void repeat(std::int64_t most, Trial trial);

  void roll();
  void shuffle_decks();
  void flip_coins();
  void play_war();
  void play_yahtzee();

  Batch batch_;
  TrialStream luck_;
  Tally tally_;
  std::shared_ptr<jobs::SharedTable> table_;
};

// The job for a request made by Batch::request().
Result<std::unique_ptr<jobs::Job>> make_job(std::string_view argument, jobs::TableCache& tables);

// A whole run at once.
Tally simulate(const Plan& plan, std::int64_t trials, jobs::TableCache& tables);

}  // namespace chance::odds
