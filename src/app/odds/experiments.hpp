// The Odds screen without its picture: which experiment is open, its seed and its trials, and the
// class if there is one. The address always says all of them.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "app/notices.hpp"
#include "app/odds/address.hpp"
#include "app/odds/pooling.hpp"
#include "app/ports/jobs.hpp"
#include "app/router.hpp"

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
  Route route() const { return now_.route(); }

  const odds::Experiment& experiment() const { return now_.experiment->as_for(plan()); }
  const odds::Plan& plan() const { return now_.plan; }
  const odds::Tally& tally() const { return tallies_.at(tally_key()); }
  bool running() const { return tally().trials < target(); }
  std::int64_t target() const { return now_.trials; }
  // Of the trials that have been asked for since the last rest, from 0 to 1.
  float progress() const;
  // Whether a job is working out the exact odds, without which the tally is not laid out.
  bool awaits_odds() const { return job_ != 0 && !tally().is_laid_out(); }

  // Stops a run. Each experiment and variant keeps its trials until the seed changes.
  void choose(const odds::Experiment& experiment, std::string_view variant = {});
  Status use_seed(std::string_view text);
  void use_fresh_seed();

  // Adds to those that are still to run, if any.
  Status add_trials(std::int64_t count);
  void stop();
  void clear();

  // It goes into the address with the next trials: browsers limit how often that may change.
  const odds::Prediction& prediction() const { return now_.prediction; }
  void predict(odds::Prediction prediction);

  const std::optional<Classroom>& classroom() const { return now_.classroom; }
  // The link that serves every pupil.
  Route class_link() const;
  const Pooling& pooling() const { return pooling_; }
  // As it was last left, so that the link which was handed out still holds.
  void start_class();
  // Another stage is a step in the browser's history.
  void change_class(const std::optional<Classroom>& room);
  void retry_pooling() { pooling_.forget(); }

 private:
  std::string tally_key() const { return odds::Batch{plan()}.request(); }
  odds::Tally& open_tally() { return tallies_.at(tally_key()); }
  bool is_watched() const { return router_.route().page == odds_page; }
  Status obey(const Route& route);
  void open(const odds::Experiment& experiment, odds::Plan plan);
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
  OddsAddress now_;
  std::map<std::string, odds::Tally> tallies_;           // of the plans opened with this seed
  std::map<std::string, odds::Prediction> predictions_;  // by variant
  Classroom last_class_;
  Pooling pooling_{jobs_, [this] { return is_watched(); }};
  std::int64_t rested_at_ = 0;
  jobs::JobId job_ = 0;
  bool job_failed_ = false;  // so none starts unasked
};

}  // namespace chance::app
