// Following the address, and running trials in the background.
#include "app/odds/experiments.hpp"

#include <utility>

#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "core/limits.hpp"
#include "games/registry.hpp"

namespace chance::app {
namespace {

// Short enough to read out to a class.
Seed short_seed(Entropy& entropy) {
  constexpr std::size_t characters = 6;
  return *Seed::parse(entropy.fresh_seed().text().substr(0, characters));
}

OddsAddress first_address(Entropy& entropy) {
  const odds::Experiment* const first = all_experiments().front();
  return {first, page_plan(*first, short_seed(entropy))};
}

}  // namespace

Experiments::Experiments(Router& router, Notices& notices, Entropy& entropy, Jobs& jobs)
    : router_(router),
      notices_(notices),
      entropy_(entropy),
      jobs_(jobs),
      now_(first_address(entropy)) {
  tallies_.try_emplace(tally_key(), *plan().design);
}

Experiments::~Experiments() { cancel_job(); }

void Experiments::follow_route() {
  if (router_.route() != followed_) {
    followed_ = router_.route();
    if (const Status obeyed = obey(followed_); !obeyed) {
      notices_.warn(concat(tr("This link cannot be followed."), ' ', obeyed.error().message));
    } else if (target() > 0 || classroom()) {
      show_address();  // the menu's link is bare, and a reload must keep the run
    }
  }
  start_job();
  if (classroom() && classroom()->stage == Classroom::Stage::Pooling) {
    pooling_.run({plan(), 0, classroom()->each, classroom()->pupils});
  } else {
    pooling_.forget();
  }
}

float Experiments::progress() const {
  if (!running()) return 1;
  return static_cast<float>(tally().trials - rested_at_) /
         static_cast<float>(target() - rested_at_);
}

void Experiments::choose(const odds::Experiment& experiment, std::string_view variant) {
  odds::Plan next = page_plan(experiment, plan().seed);
  if (next.design == plan().design) next.variant = plan().variant;
  if (!variant.empty()) next.variant = variant;
  open(experiment, std::move(next));
  show_address();
}

Status Experiments::use_seed(std::string_view text) {
  const auto seed = Seed::parse(trim(text));
  if (!seed) return seed.error();
  open(*now_.experiment, {plan().design, *seed, plan().variant});
  show_address();
  return {};
}

void Experiments::use_fresh_seed() { expect_ok(use_seed(short_seed(entropy_).text())); }

Status Experiments::add_trials(std::int64_t count) {
  if (count > limits::simulation_trials - target()) {
    return refuse("An experiment can have at most {most} trials.",
                  grouped(limits::simulation_trials));
  }
  run_to(target() + count);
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

void Experiments::predict(odds::Prediction prediction) {
  predictions_[plan().variant] = prediction;
  now_.prediction = std::move(prediction);
}

Route Experiments::class_link() const {
  OddsAddress link = now_;
  link.classroom->stage = Classroom::Stage::Picking;
  return link.route();
}

void Experiments::start_class() {
  stop();
  change_class(Classroom{.pupils = last_class_.pupils, .each = last_class_.each});
}

void Experiments::change_class(const std::optional<Classroom>& room) {
  const bool same_stage = room && classroom() && room->stage == classroom()->stage;
  if (classroom() && odds::check_class(classroom()->pupils, classroom()->each))
    last_class_ = *classroom();
  now_.classroom = room;
  open(*now_.experiment, {plan().design, plan().seed, plan().variant, room ? room->pupil : 0});
  if (same_stage) return show_address();
  followed_ = route();
  router_.show(followed_);
}

Status Experiments::obey(const Route& route) {
  if (route.parameters.empty()) return {};
  auto address = OddsAddress::read(route, now_);
  if (!address) return address.error();
  now_.classroom = address->classroom;
  open(*address->experiment, std::move(address->plan));
  if (!address->prediction.empty() && experiment().takes_prediction) predict(address->prediction);
  if (address->trials > 0) run_to(address->trials);
  return {};
}

void Experiments::open(const odds::Experiment& experiment, odds::Plan plan) {
  if (plan != now_.plan) {
    cancel_job();
    if (plan.seed != now_.plan.seed) tallies_.clear();
    now_.experiment = &experiment;
    now_.plan = std::move(plan);
    odds::Tally& tally = tallies_.try_emplace(tally_key(), experiment.design).first->second;
    if (!tally.is_laid_out()) tally = experiment.quick_tally(now_.plan).value_or(tally);
    now_.trials = tally.trials;
    now_.prediction = predictions_[now_.plan.variant];
    job_failed_ = false;
  }
  // A pupil who has run more, by another link, would not be the row that the teacher sees.
  if (now_.plan.pupil > 0 && target() > classroom()->each) run_to(classroom()->each);
}

void Experiments::run_to(std::int64_t target) {
  if (target < now_.trials) cancel_job();
  if (target < tally().trials) open_tally() = tally().emptied();
  if (job_ == 0) rested_at_ = tally().trials;
  if (target > now_.trials) job_failed_ = false;
  now_.trials = target;
  start_job();
}

void Experiments::start_job() {
  if (job_ != 0 || job_failed_ || (!running() && tally().is_laid_out())) return;
  const odds::Batch batch{plan(), tally().trials, target() - tally().trials};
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
  auto answer = report.kind == Kind::Failed ? Error{report.bytes}
                                            : odds::Tally::from_bytes(*plan().design, report.bytes);
  if (answer) {
    answer->add(before);
    open_tally() = std::move(*answer);
  } else if (report.kind != Kind::Running) {
    notices_.warn(concat(tr("The trials have stopped."), ' ', answer.error().message));
    job_failed_ = true;
    stop();
  }
  // Nobody is watching, and a link may have asked for hours of work.
  if (!is_watched()) cancel_job();
}

void Experiments::show_address() {
  if (!is_watched()) return;
  followed_ = route();
  router_.replace(followed_);
}

}  // namespace chance::app
