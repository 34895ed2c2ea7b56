#include "games/roll/experiment.hpp"

#include "base/text.hpp"
#include "games/roll/roll.hpp"
#include "odds/simulation.hpp"

namespace chance::roll {
namespace {

enum Tallied : std::uint8_t { Results };
constexpr std::array<int, 1> table_sizes = {outcome_count};
constexpr odds::Design design = {Roll::info.id, table_sizes};

struct Trials final : odds::Simulation {
  using Simulation::Simulation;

  void step() override {
    repeat(50'000, [this](std::int64_t /*number*/) {
      ++tally().tables[Results][static_cast<std::size_t>(classify(Roll::sample({}, luck())))];
    });
  }
};

odds::Measure results(const odds::Tally& tally) {
  odds::Measure measure{"result", {}};
  for (std::size_t index = 0; index < outcome_count; ++index) {
    const auto outcome = static_cast<Outcome>(index);
    measure.rows.push_back({std::string(outcome_name(outcome)), tally.tables[Results][index],
                            tally.trials, probability(outcome)});
  }
  return measure;
}

odds::Report report(const odds::Plan& /*plan*/, const odds::Tally& tally) {
  return {.outcomes = {results(tally)}, .digest = {results(tally)}};
}

std::string conclusion(const odds::Plan& /*plan*/, const odds::Tally& tally) {
  int inside = 0;
  for (const odds::Point& point : odds::points_of(results(tally))) {
    if (point.observed >= point.band.low && point.observed <= point.band.high) ++inside;
  }
  return concat(inside == outcome_count ? "All " : concat(inside, " of the "), outcome_count,
                " results are inside the band that chance allows.");
}

odds::Figures figures(const odds::Plan& /*plan*/, const odds::Tally& tally) {
  using enum odds::Axis::Unit;
  using enum odds::Trace::Kind;
  const odds::Figure shares = {
      .title = "How often each result comes",
      .x = {"Result"},
      .y = {"Share of rolls", Percent},
      .points = odds::points_of(results(tally)),
      .traces = {{"95% band", Band}, {"Observed", Bars}, {"Exact", ExactTicks}},
      .categories = true};

  odds::Figure close = shares;
  close.title = "The same, close up";
  close.y = {.title = "Observed ÷ exact", .unit = Percent, .least = 0.99, .most = 1.01};
  close.traces[1].kind = Dots;
  for (odds::Point& point : close.points) {
    point.observed /= point.exact;
    point.band = {point.band.low / point.exact, point.band.high / point.exact};
    point.exact = 1;
  }
  return {.charts = {shares, close}};
}

}  // namespace

constexpr jobs::Kind trials_job = {"simulate roll", odds::make_trials<Trials, design>};

constexpr odds::Experiment experiment = {
    .design = design,
    .tab = "Dice",
    .title = "Five dice",
    .trial = "roll",
    .what_to_notice =
        "The exact chances come from counting every possible roll. Luck keeps a result inside its "
        "band at least 19 times in 20, and a hundred times the rolls make the band ten times "
        "narrower. Rare results take the longest to settle.",
    .longest_run = 1'000'000,
    .leads = true,
    .report = report,
    .conclusion = conclusion,
    .figures = figures};

}  // namespace chance::roll
