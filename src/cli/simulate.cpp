// Running an experiment, and printing it as a table, JSON or CSV.
#include <chrono>
#include <cmath>
#include <nlohmann/json.hpp>
#include <ostream>

#include "base/columns.hpp"
#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "core/limits.hpp"
#include "games/job_registry.hpp"
#include "games/registry.hpp"

namespace chance::cli {
namespace {

using odds::Measure;
using odds::Plan;
using odds::Row;
using odds::Tally;

Result<Plan> plan_of(const odds::Design& design, const SimulateArguments& arguments) {
  const auto seed = given_or_fresh_seed(arguments.seed);
  if (!seed) return seed.error();

  Result<Plan> plan = Plan::usual(design, *seed);
  for (const odds::Experiment* owner : all_experiments()) {
    const std::string name(owner->design.option.name);
    const auto given = arguments.options.find(name);
    if (given == arguments.options.end() || !given->second) continue;
    if (name != design.option.name)
      return refuse("--{option} is only for {id}.", name, owner->design.id);
    plan = Plan::make(design, *seed, *given->second);
    if (!plan) return refuse("--{option}: {reason}", name, plan.error().message);
  }
  if (arguments.pupil) {
    const auto pupil = odds::parse_pupil(design, *arguments.pupil);
    if (!pupil) return refuse("--pupil: {reason}", pupil.error().message);
    plan->pupil = *pupil;
  }
  return plan;
}

std::string subject_of(const Plan& plan) {
  return concat(plan.design->option.read != nullptr ? plan.variant : plan.design->id,
                plan.pupil > 0 ? concat(" for pupil ", plan.pupil) : "");
}

// On a terminal, one line on standard error is rewritten as the run goes and cleared at its end.
Result<Tally> run(const Plan& plan, std::int64_t trials, Io& io) {
  using Clock = std::chrono::steady_clock;
  constexpr std::chrono::milliseconds between_reports{100};

  jobs::Shared shared;
  const auto made = jobs::make_job(all_job_kinds(), odds::Batch{plan, 0, trials}.request(), shared);
  if (!made) return made.error();
  jobs::Job& job = **made;
  std::string line;
  for (Clock::time_point due; !job.finished(); job.step()) {
    if (!io.err_is_terminal || Clock::now() < due) continue;
    due = Clock::now() + between_reports;
    const std::int64_t done = std::llround(job.progress() * static_cast<double>(trials));
    line = concat(static_cast<int>(100 * job.progress()), "%: ", grouped(done), " of ",
                  grouped(trials));
    io.err << '\r' << line << std::flush;
  }
  if (!line.empty()) io.err << '\r' << std::string(line.size(), ' ') << '\r' << std::flush;
  return Tally::from_bytes(*plan.design, job.answer());
}

Json to_json(const Plan& plan, const Tally& tally, const odds::Report& report) {
  Json json = {{"games", tally.trials}};
  if (report.mean) json["mean"] = *report.mean;
  if (report.exact_mean) json["expected"] = std::round(*report.exact_mean * 1e4) / 1e4;

  Json counts = Json::object();
  Json exact = Json::object();
  const bool several = report.outcomes.size() > 1;
  for (const Measure& measure : report.outcomes) {
    for (const Row& row : measure.rows) {
      const std::string outcome = several ? concat(measure.name, ": ", row.outcome) : row.outcome;
      counts[outcome] = row.count;
      if (row.exact) exact[outcome] = *row.exact;
    }
  }
  json["counts"] = counts;
  if (!exact.empty()) json["exact"] = exact;
  json["seed"] = plan.seed.text();
  if (plan.pupil > 0) json["pupil"] = plan.pupil;
  return json;
}

void print_measure(Io& io, const Measure& measure) {
  const auto print_row = [&io](std::string_view outcome, std::string_view count,
                               std::string_view share, std::string_view exact) {
    print_line(io, concat(flush_left(outcome, 24), flush_right(count, 14), flush_right(share, 14),
                          flush_right(exact, exact.empty() ? 0 : 14)));
  };
  const auto share = [](double fraction) {
    if (std::isnan(fraction)) return std::string("-");
    return fraction > 0 && fraction < 1e-5 ? percent(fraction) : fixed(100 * fraction, 4) + "%";
  };
  const bool has_exact = measure.rows.front().exact.has_value();
  print_line(io);
  print_row(ascii_upper(measure.name.substr(0, 1)) + measure.name.substr(1), "Count",
            has_exact ? "Observed" : "Estimate", has_exact ? "Exact" : "");
  for (const Row& row : measure.rows) {
    print_row(row.outcome, grouped(row.count), share(row.observed()),
              row.exact ? share(*row.exact) : "");
  }
}

}  // namespace

Status simulate_command(const SimulateArguments& arguments, Io& io) {
  const auto found = find_experiment(arguments.game);
  if (!found) return found.error();
  const odds::Experiment& experiment = **found;
  const auto plan = plan_of(experiment.design, arguments);
  if (!plan) return plan.error();
  const auto trials = parse_count("--games", arguments.games, 1, limits::simulation_trials);
  if (!trials) return trials.error();

  const auto tally = run(*plan, *trials, io);
  if (!tally) return tally.error();
  const odds::Report report = experiment.report(*plan, *tally);
  if (arguments.json) {
    print_json(io, to_json(*plan, *tally, report));
  } else if (arguments.csv) {
    io.out << odds::to_csv(report);
  } else {
    print_line(io, concat(counted(*trials, "trial"), " of ", subject_of(*plan), " with seed ",
                          plan->seed.text()));
    for (const Measure& measure : report.digest) print_measure(io, measure);
    print_line(io, "\n" + experiment.as_for(*plan).verdict(*plan, *tally));
  }
  return {};
}

}  // namespace chance::cli
