// Following the address, and running trials in the background.
#include "app/odds/experiments.hpp"

#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "core/limits.hpp"
#include "games/registry.hpp"

namespace chance::app {
namespace {

constexpr std::string_view odds_page = "odds";

// Short enough to read out to a class.
Seed short_seed(Entropy& entropy) {
  constexpr std::size_t characters = 6;
  return *Seed::parse(entropy.fresh_seed().text().substr(0, characters));
}

}  // namespace

Experiments::Experiments(Router& router, Notices& notices, Entropy& entropy, Jobs& jobs)
    : router_(router),
      notices_(notices),
      entropy_(entropy),
      jobs_(jobs),
      seed_(short_seed(entropy)) {
  open(*all_experiments().front(), seed_);
}

Experiments::~Experiments() { cancel_job(); }

void Experiments::follow_route() {
  if (router_.route() != followed_) {
    followed_ = router_.route();
    if (const Status obeyed = obey(followed_); !obeyed) {
      notices_.warn(concat(tr("This link cannot be followed."), ' ', obeyed.error().message));
    } else if (target_ > 0) {
      show_address();  // the menu's link is bare, and a reload must keep the run
    }
  }
  start_job();
}

Route Experiments::route() const {
  Route route{std::string(odds_page)};
  route.parameters.push_back({"experiment", std::string(experiment_->design.id)});
  route.parameters.push_back({"seed", seed_.text()});
  if (target_ > 0) route.parameters.push_back({"trials", concat(target_)});
  return route;
}

odds::Plan Experiments::plan() const {
  odds::Plan plan = odds::Plan::usual(experiment_->design, seed_);
  if (!experiment_->page_variant.empty()) plan.variant = experiment_->page_variant;
  return plan;
}

float Experiments::progress() const {
  if (!running()) return 1;
  return static_cast<float>(tally().trials - rested_at_) / static_cast<float>(target_ - rested_at_);
}

void Experiments::choose(const odds::Experiment& experiment) {
  open(experiment, seed_);
  show_address();
}

Status Experiments::use_seed(std::string_view text) {
  const auto seed = Seed::parse(trim(text));
  if (!seed) return seed.error();
  open(*experiment_, *seed);
  show_address();
  return {};
}

void Experiments::use_fresh_seed() { expect_ok(use_seed(short_seed(entropy_).text())); }

Status Experiments::add_trials(std::int64_t count) {
  if (count > limits::simulation_trials - target_) {
    return refuse("An experiment can have at most {most} trials.",
                  grouped(limits::simulation_trials));
  }
  run_to(target_ + count);
  show_address();
  return {};
}

void Experiments::stop() {
  run_to(tally().trials);
  show_address();
}

void Experiments::clear() {
  run_to(0);
  show_address();
}

Status Experiments::obey(const Route& route) {
  const auto experiment =
      find_experiment(route.parameter("experiment").value_or(experiment_->design.id));
  if (!experiment) return experiment.error();
  const auto seed = Seed::parse(route.parameter("seed").value_or(seed_.text()));
  if (!seed) return seed.error();
  const auto trials_text = route.parameter("trials");
  const auto trials = odds::parse_trials(trials_text.value_or("1"));
  if (!trials) return trials.error();

  open(**experiment, *seed);
  if (trials_text) run_to(*trials);
  return {};
}

void Experiments::open(const odds::Experiment& experiment, const Seed& seed) {
  if (&experiment == experiment_ && seed == seed_) return;
  cancel_job();
  if (seed != seed_) tallies_.clear();
  tallies_.try_emplace(&experiment, experiment.design);
  experiment_ = &experiment;
  seed_ = seed;
  target_ = tally().trials;
}

void Experiments::run_to(std::int64_t target) {
  if (target < target_) cancel_job();
  if (target < tally().trials) open_tally() = odds::Tally(experiment_->design);
  if (job_ == 0) rested_at_ = tally().trials;
  target_ = target;
  start_job();
}

void Experiments::start_job() {
  if (job_ != 0 || !running()) return;
  const odds::Batch batch{plan(), tally().trials, target_ - tally().trials};
  job_ = jobs_.start(batch.request(), [this, before = tally()](const jobs::Report& report) {
    hear(before, report);
  });
}

void Experiments::cancel_job() {
  if (job_ != 0) jobs_.cancel(job_);
  job_ = 0;
}

void Experiments::hear(const odds::Tally& before, const jobs::Report& report) {
  using Kind = jobs::Report::Kind;
  if (report.kind != Kind::Running) job_ = 0;
  auto answer = report.kind == Kind::Failed
                    ? Error{report.bytes}
                    : odds::Tally::from_bytes(experiment_->design, report.bytes);
  if (answer) {
    answer->add(before);
    open_tally() = std::move(*answer);
  } else if (report.kind != Kind::Running) {
    notices_.warn(concat(tr("The trials have stopped."), ' ', answer.error().message));
    stop();
  }
  // Nobody is watching, and a link may have asked for hours of work.
  if (router_.route().page != odds_page) cancel_job();
}

void Experiments::show_address() {
  if (router_.route().page != odds_page) return;
  followed_ = route();
  router_.replace(followed_);
}

}  // namespace chance::app
