#include <algorithm>
#include <cmath>

#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "core/limits.hpp"
#include "games/lottery/classic.hpp"
#include "games/lottery/entry.hpp"
#include "odds/simulation.hpp"

namespace chance::lottery {
namespace {

// The running mean is kept at the end of each stage: after each of the first 16 trials, and then
// eight times for each doubling of their number.
constexpr int stages_to_double = 8;

constexpr int stage_of(std::int64_t trial) {
  int doublings = 0;
  while (trial >> doublings >= std::int64_t{2} * stages_to_double) ++doublings;
  return doublings * stages_to_double + static_cast<int>(trial >> doublings);
}

constexpr std::int64_t stage_end(int stage) {
  const int doublings = std::max(stage / stages_to_double - 1, 0);
  return std::int64_t{stage - doublings * stages_to_double + 1} << doublings;
}

// Games by the flip of their first 1, and what the classic game paid in each stage.
enum Tallied : std::uint8_t { Flips, Payouts };
constexpr std::array counter_sizes = {most_classic_flips + 1,
                                      stage_of(limits::simulation_trials - 1) + 1};
constexpr odds::Design design = {Lottery::info.id, counter_sizes};

struct Trials final : odds::Simulation {
  using Simulation::Simulation;

  void step() override {
    repeat(50'000, [this](std::int64_t number) {
      const int flips = play_classic(luck());
      ++tally().counters[Flips][flips];
      tally().counters[Payouts][stage_of(number)] += classic_prize(flips);
    });
  }
};

// From the first flip to the latest that was needed, or to `at_least`.
odds::Measure first_ones(const odds::Tally& tally, int at_least) {
  odds::Measure measure{tr("flip of the first 1"), {}};
  const int last = std::max(odds::summarise(tally.counters[Flips]).most, at_least);
  for (int flip = 1; flip <= last; ++flip) {
    measure.rows.push_back({concat(flip), tally.counters[Flips][flip], tally.trials,
                            std::ldexp(1.0, -flip), std::int64_t{1} << flip});
  }
  return measure;
}

// For each stage: the total paid so far, out of the games so far.
odds::Measure running_mean(const odds::Tally& tally) {
  odds::Measure measure{tr("mean prize after games"), {}};
  std::int64_t paid = 0;
  std::int64_t games = 0;
  for (int stage = 0; games < tally.trials; ++stage) {
    paid += tally.counters[Payouts][stage];
    games = std::min(stage_end(stage), tally.trials);
    measure.rows.push_back({concat(games), paid, games});
  }
  return measure;
}

odds::Report report(const odds::Plan& /*plan*/, const odds::Tally& tally) {
  return {.outcomes = {first_ones(tally, 1)},
          .details = {running_mean(tally)},
          .digest = {first_ones(tally, 1)},
          .mean = odds::summarise(tally.counters[Flips]).mean};
}

std::string conclusion(const odds::Plan& /*plan*/, const odds::Tally& tally) {
  const std::int64_t largest = classic_prize(odds::summarise(tally.counters[Flips]).most);
  return tr("The classic game has paid {mean} a game so far; its largest prize was {prize}.",
            decimal(running_mean(tally).rows.back().observed(), 1), grouped(largest));
}

odds::Figures figures(const odds::Plan& /*plan*/, const odds::Tally& tally) {
  using enum odds::Axis::Unit;
  using enum odds::Trace::Kind;
  constexpr int least_flips = 8;
  const odds::Figure flips = {
      .title = tr("When the first 1 comes"),
      .x = {tr_in("noun", "Flip")},
      .y = {tr("Share of games"), Percent, true},
      .points = odds::points_of(first_ones(tally, least_flips), msg("Flip {number}"), 1),
      .traces = {{tr("95% band"), Band}, {tr("Exact, 2⁻ⁿ"), ExactLine}, {tr("Observed"), Dots}}};

  odds::Figure mean = {.title = tr("The classic game’s running mean"),
                       .x = {tr("Games played"), Whole, true, 1, 10},
                       .y = {tr("Mean prize"), Decimal, false, 0, 10},
                       .traces = {{tr("Mean prize"), Line}}};
  for (const odds::Row& row : running_mean(tally).rows) {
    mean.points.push_back({tr_n("After {count} game", "After {count} games", row.out_of),
                           static_cast<double>(row.out_of), row.observed()});
  }
  return {.charts = {flips, mean},
          .more = {odds::tabled(flips.title, tr_in("noun", "Flip"), flips.y.title,
                                first_ones(tally, least_flips))}};
}

}  // namespace

constexpr jobs::Kind trials_job = odds::trials_kind<Trials, design>;

constexpr odds::Experiment experiment = {
    .design = design,
    .tab = msg("Lottery"),
    .title = msg("St. Petersburg"),
    .trial = odds::TrialKind::Game,
    .question = msg(
        "A coin is flipped until it shows 1. The classic game pays 2 if that is the first flip, 4 "
        "if it is the second, then 8, and so on. What will the mean prize be after 10,000 games?"),
    .what_to_notice = msg(
        "The first 1 comes on flip n with chance 2⁻ⁿ, a straight line on this scale. The classic "
        "game pays 2ⁿ for it, so every flip adds 1 to the expected prize, without end. The mean "
        "therefore never settles: it sags until a rare long game throws it up again."),
    .longest_run = 1'000'000,
    .leads = true,
    .report = report,
    .conclusion = conclusion,
    .figures = figures};

}  // namespace chance::lottery
