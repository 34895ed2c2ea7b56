#include "app/odds/address.hpp"

#include <algorithm>

#include "base/message.hpp"
#include "base/text.hpp"
#include "core/limits.hpp"
#include "games/registry.hpp"

namespace chance::app {
namespace {

using ClassStage = Classroom::Stage;

constexpr std::string_view ask_for_number = "ask";

bool names_class(const Route& route) {
  return route.parameter("pupil") || route.parameter("pupils");
}

Result<odds::Plan> read_plan(const Route& route, const odds::Experiment& experiment,
                             const odds::Plan& before) {
  // The devices of a class must agree, also if their link was typed without a seed.
  const std::string_view unnamed =
      names_class(route) ? std::string_view("class") : before.seed.text();
  const auto seed = Seed::parse(route.parameter("seed").value_or(unnamed));
  if (!seed) return seed.error();
  const odds::Design& design = experiment.design;
  const auto variant = route.parameter(design.option.name);
  if (variant && design.option.read != nullptr) return odds::Plan::make(design, *seed, *variant);
  if (&design == before.design && !names_class(route))
    return odds::Plan{&design, *seed, before.variant};
  return page_plan(experiment, *seed);
}

Result<Classroom> read_classroom(const Route& route, const odds::Design& design,
                                 std::int64_t trials) {
  Classroom room{.pupils = limits::pupils};
  if (const auto text = route.parameter("pupils")) {
    const auto pupils = odds::parse_pupils(design, *text);
    if (!pupils) return pupils.error();
    room.pupils = *pupils;
  }
  if (trials > 0) room.each = trials;
  if (const auto text = route.parameter("each")) {
    const auto each = odds::parse_trials(*text);
    if (!each) return each.error();
    room.each = *each;
  }

  const auto pupil_text = route.parameter("pupil");
  if (!pupil_text) {
    if (const Status fits = odds::check_class(room.pupils, room.each); !fits) return fits.error();
    room.stage = route.parameter("show") == "link" ? ClassStage::Inviting : ClassStage::Pooling;
    return room;
  }
  const bool asks = pupil_text == ask_for_number;
  const auto pupil = odds::parse_pupil(design, asks ? "1" : *pupil_text);
  if (!pupil) return pupil.error();
  if (*pupil > room.pupils)
    return refuse("There is no pupil {number} in a class of {pupils}.", *pupil, room.pupils);
  room.stage = asks ? ClassStage::Picking : ClassStage::Running;
  room.pupil = asks ? 0 : *pupil;
  return room;
}

}  // namespace

odds::Plan page_plan(const odds::Experiment& experiment, const Seed& seed) {
  odds::Plan plan = odds::Plan::usual(experiment.design, seed);
  if (!experiment.page_variant.empty()) plan.variant = experiment.page_variant;
  return plan;
}

Result<OddsAddress> OddsAddress::read(const Route& route, const OddsAddress& before) {
  const auto experiment =
      find_experiment(route.parameter("experiment").value_or(before.plan.design->id));
  if (!experiment) return experiment.error();
  const auto plan = read_plan(route, **experiment, before.plan);
  if (!plan) return plan.error();
  const auto prediction = odds::Prediction::parse(route.parameter("guess").value_or(""));
  if (!prediction) return prediction.error();
  OddsAddress address{.experiment = *experiment, .plan = *plan, .prediction = *prediction};
  if (const auto text = route.parameter("trials")) {
    const auto trials = odds::parse_trials(*text);
    if (!trials) return trials.error();
    address.trials = *trials;
  }
  if (!names_class(route)) return address;

  const auto room = read_classroom(route, *plan->design, address.trials);
  if (!room) return room.error();
  address.classroom = *room;
  address.plan.pupil = room->pupil;
  address.trials = room->stage == ClassStage::Running ? std::min(address.trials, room->each) : 0;
  return address;
}

Route OddsAddress::route() const {
  Route route{std::string(odds_page)};
  const auto add = [&route](std::string_view name, const TextPiece& value) {
    route.parameters.push_back({std::string(name), concat(value)});
  };
  add("experiment", plan.design->id);
  if (plan.design->option.read != nullptr) add(plan.design->option.name, plan.variant);
  add("seed", plan.seed.text());
  if (classroom) {
    if (classroom->stage == ClassStage::Inviting) add("show", "link");
    if (classroom->stage == ClassStage::Picking) add("pupil", ask_for_number);
    if (classroom->stage == ClassStage::Running) add("pupil", classroom->pupil);
    add("pupils", classroom->pupils);
    add("each", classroom->each);
    if (classroom->stage != ClassStage::Running) return route;
  }
  if (!prediction.empty()) add("guess", prediction.text());
  if (trials > 0) add("trials", trials);
  return route;
}

}  // namespace chance::app
