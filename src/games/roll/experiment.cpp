#include <cmath>

#include "base/locale.hpp"
#include "base/message.hpp"
#include "games/roll/entry.hpp"
#include "odds/simulation.hpp"

namespace chance::roll {
namespace {

enum Tallied : std::uint8_t { Results };
constexpr std::array<int, 1> counter_sizes = {outcome_count};
constexpr odds::Design design = {
    .id = Roll::info.id, .counter_sizes = counter_sizes, .pools = true};

struct Trials final : odds::Simulation {
  using Simulation::Simulation;

  void step() override {
    repeat(50'000, [this](std::int64_t /*number*/) {
      ++tally().counters[Results][static_cast<std::size_t>(classify(Roll::sample({}, luck())))];
    });
  }
};

odds::Measure results(const odds::Tally& tally) {
  odds::Measure measure{tr("result"), {}};
  for (std::size_t index = 0; index < outcome_count; ++index) {
    const auto outcome = static_cast<Outcome>(index);
    measure.rows.push_back({std::string(outcome_name(outcome)), tally.counters[Results][index],
                            tally.trials, probability(outcome), possible_rolls});
  }
  return measure;
}

odds::Report report(const odds::Plan& /*plan*/, const odds::Tally& tally) {
  return {.outcomes = {results(tally)}, .digest = {results(tally)}};
}

std::string conclusion(const odds::Plan& /*plan*/, const odds::Tally& tally) {
  if (tally.trials < experiment.enough) return {};
  int inside = 0;
  for (const odds::Point& point : odds::points_of(results(tally))) {
    if (point.observed >= point.band.low && point.observed <= point.band.high) ++inside;
  }
  if (inside == outcome_count) return tr("All 7 results are inside the band that chance allows.");
  return tr_n("{count} of the 7 results is inside the band that chance allows.",
              "{count} of the 7 results are inside the band that chance allows.", inside);
}

// Each result as a multiple of its exact chance. That says nothing until a few are expected.
odds::Figure close_up(odds::Figure figure, std::int64_t trials) {
  constexpr double few = 5;
  figure.title = tr("The same, close up");
  figure.y = {tr("Observed ÷ exact"), odds::Axis::Unit::Percent, false, 0.99, 1.01};
  figure.traces[1].kind = odds::Trace::Kind::Dots;
  figure.columns = {tr("Rolls needed")};
  for (odds::Point& point : figure.points) {
    const std::int64_t needed = std::llround(few / point.exact);
    const double scale = trials >= needed ? 1 / point.exact : std::nan("");
    point.observed *= scale;
    point.band = {point.band.low * scale, point.band.high * scale};
    point.exact = 1;
    point.cells = {grouped(needed)};
  }
  return figure;
}

odds::Figures figures(const odds::Plan& /*plan*/, const odds::Tally& tally) {
  const odds::Figure shares = odds::tabled(tr("How often each result comes"), tr("Result"),
                                           tr("Share of rolls"), results(tally));
  return {
      .charts = {shares}, .more = {close_up(shares, tally.trials)}, .more_name = msg("Close up")};
}

}  // namespace

constexpr jobs::Kind trials_job = odds::trials_kind<Trials, design>;

constexpr odds::Experiment experiment = {
    .design = design,
    .tab = msg("Dice"),
    .title = msg("Five dice"),
    .trial = odds::TrialKind::Roll,
    .question = msg(
        "One roll in 1,296 is a Yahtzee. How many will there be in 10,000 rolls? How far from that "
        "would the count have to be to surprise you?"),
    .what_to_notice = msg(
        "The exact chances come from counting every possible roll. Luck keeps a result inside its "
        "band at least 19 times in 20, and a hundred times the rolls make the band ten times "
        "narrower. Rare results take the longest to settle."),
    .enough = 10'000,
    .longest_run = 1'000'000,
    .leads = true,
    .report = report,
    .conclusion = conclusion,
    .figures = figures};

}  // namespace chance::roll
