// Running an experiment, and printing it as a table, JSON or CSV.
#include "cli/simulate.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <ostream>

#include "base/columns.hpp"
#include "base/text.hpp"
#include "core/limits.hpp"
#include "odds/report.hpp"
#include "odds/simulation.hpp"
#include "odds/statistics.hpp"

namespace chance::cli {
namespace {

using odds::Experiment;
using odds::Measure;
using odds::Plan;
using odds::Row;
using odds::Tally;

Result<Plan> plan_of(const SimulateArguments& arguments) {
  const auto experiment = odds::parse_experiment(ascii_lower(arguments.game));
  if (!experiment) return experiment.error();
  const auto seed = given_or_fresh_seed(arguments.seed);
  if (!seed) return seed.error();

  Result<Plan> plan = Plan::usual(*experiment, *seed);
  for (const auto& [flag, owner, value] :
       {std::tuple{"--shuffle", Experiment::Deck, arguments.shuffle},
        std::tuple{"--down", Experiment::War, arguments.down},
        std::tuple{"--rules", Experiment::Yahtzee, arguments.rules}}) {
    if (!value) continue;
    if (owner != *experiment) return refuse(flag, " is only for ", odds::id_of(owner), ".");
    plan = Plan::make(*experiment, *seed, ascii_lower(*value));
    if (!plan) return refuse(flag, ": ", plan.error().message);
  }
  return plan;
}

// On a terminal, one line on standard error is rewritten as the run goes and cleared at its end.
Tally run(const Plan& plan, std::int64_t trials, Io& io) {
  using Clock = std::chrono::steady_clock;
  constexpr std::chrono::milliseconds between_reports{100};

  jobs::TableCache tables;
  odds::Simulation simulation({plan, 0, trials}, tables);
  std::string line;
  for (Clock::time_point due; !simulation.finished(); simulation.step()) {
    if (!io.err_is_terminal || Clock::now() < due) continue;
    due = Clock::now() + between_reports;
    line = concat(static_cast<int>(100 * simulation.progress()),
                  "%: ", grouped(simulation.tally().trials), " of ", grouped(trials));
    io.err << '\r' << line << std::flush;
  }
  if (!line.empty()) io.err << '\r' << std::string(line.size(), ' ') << '\r' << std::flush;
  return simulation.tally();
}

Json to_json(const Plan& plan, const Tally& tally) {
  Json json = Json::object().set("games", tally.trials);
  if (plan.experiment >= Experiment::Lottery)
    json.set("mean", odds::summarise(tally.outcomes).mean);
  if (tally.exact_mean > 0) json.set("expected", std::round(tally.exact_mean * 1e4) / 1e4);

  Json counts = Json::object();
  Json exact = Json::object();
  const bool several = plan.variant == odds::all_shuffles;
  for (const Measure& measure : odds::measures(plan, tally)) {
    for (const Row& row : measure.rows) {
      const std::string outcome = several ? concat(measure.name, ": ", row.outcome) : row.outcome;
      counts.set(outcome, row.count);
      if (row.exact) exact.set(outcome, *row.exact);
    }
    if (!several) break;
  }
  json.set("counts", counts);
  if (!exact.items().empty()) json.set("exact", exact);
  return json.set("seed", plan.seed.text());
}

// The five rarest and the five commonest of a shuffle's 2,704 landings.
Measure extremes(Measure measure) {
  constexpr int kept = 5;
  std::stable_sort(measure.rows.begin(), measure.rows.end(),
                   [](const Row& a, const Row& b) { return a.count < b.count; });
  measure.rows.erase(measure.rows.begin() + kept, measure.rows.end() - kept);
  measure.name += ": extremes";
  return measure;
}

// What fits a screen; CSV and JSON have every outcome.
std::vector<Measure> digest(const Plan& plan, const Tally& tally) {
  std::vector<Measure> measures = odds::measures(plan, tally);
  Measure& first = measures.front();
  switch (plan.experiment) {
    case Experiment::Roll: break;
    case Experiment::Deck:
      std::transform(measures.begin(), measures.end(), measures.begin(), extremes);
      break;
    case Experiment::Lottery: measures.resize(1); break;
    case Experiment::War: first = odds::ranges(first.name, tally, 0, 100, 13); break;
    case Experiment::Yahtzee: first = odds::ranges(first.name, tally, 125, 25, 16); break;
  }
  return measures;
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
  const auto plan = plan_of(arguments);
  if (!plan) return plan.error();
  const auto trials = parse_count("--games", arguments.games, 1, limits::simulation_trials);
  if (!trials) return trials.error();

  const Tally tally = run(*plan, *trials, io);
  if (arguments.json) {
    print_json(io, to_json(*plan, tally));
  } else if (arguments.csv) {
    io.out << odds::to_csv(*plan, tally);
  } else {
    print_line(io, concat(counted(*trials, "trial"), " of ", odds::id_of(plan->experiment),
                          " with seed ", plan->seed.text()));
    for (const Measure& measure : digest(*plan, tally)) print_measure(io, measure);
    print_line(io, "\n" + odds::conclusion(*plan, tally));
  }
  return {};
}

}  // namespace chance::cli
