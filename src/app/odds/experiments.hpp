// The Odds screen without its picture: which experiment is open, its seed and its trials. The
// address always says all three, so a link to it gives the same figures.
#pragma once

#include <map>

#include "app/notices.hpp"
#include "app/ports/jobs.hpp"
#include "app/router.hpp"
#include "odds/experiment.hpp"

namespace chance::app {

class Experiments {
 public:
  Experiments(Router& router, Notices& notices, Entropy& entropy, Jobs& jobs);
  Experiments(const Experiments&) = delete;
  Experiments& operator=(const Experiments&) = delete;
  ~Experiments();

  // Call it on every frame of the screen. It obeys a new address, and carries on a run that paused
  // because the player went elsewhere.
  void follow_route();
  Route route() const;

  const odds::Experiment& experiment() const { return *experiment_; }
  odds::Plan plan() const;
  const odds::Tally& tally() const { return tallies_.at(experiment_); }
  bool running() const { return tally().trials < target_; }
  std::int64_t target() const { return target_; }
  // Of the trials that have been asked for since the last rest, from 0 to 1.
  float progress() const;

  // Stops a run. Each experiment keeps its trials until the seed changes.
  void choose(const odds::Experiment& experiment);
  Status use_seed(std::string_view text);
  void use_fresh_seed();

  // Adds to those that are still to run, if any.
  Status add_trials(std::int64_t count);
  void stop();
  void clear();

 private:
  odds::Tally& open_tally() { return tallies_.at(experiment_); }
  Status obey(const Route& route);
  void open(const odds::Experiment& experiment, const Seed& seed);
  void run_to(std::int64_t target);
  void start_job();
  void cancel_job();
  void hear(const odds::Tally& before, const jobs::Report& report);
  void show_address();

  Router& router_;
  Notices& notices_;
  Entropy& entropy_;
  Jobs& jobs_;
  Route followed_;
  const odds::Experiment* experiment_ = nullptr;
  Seed seed_;
  std::map<const odds::Experiment*, odds::Tally> tallies_;  // of those opened with this seed
  std::int64_t rested_at_ = 0;
  std::int64_t target_ = 0;
  jobs::JobId job_ = 0;
};

}  // namespace chance::app
