// Long seeded runs of each experiment, against theory. Bounds are four standard deviations.
#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

#include "odds/report.hpp"
#include "odds/simulation.hpp"
#include "odds/statistics.hpp"

namespace chance::odds {
namespace {

constexpr double allowed = 4;

Tally run(Experiment experiment, std::string_view variant, std::int64_t trials, int series = 1) {
  jobs::TableCache tables;
  const Seed seed = Seed::parse("theory")->numbered(series);
  return simulate(*Plan::make(experiment, seed, variant), trials, tables);
}

// How many standard deviations a count is from what a chance predicts.
double surprise(const Row& row, double chance) {
  const double expected = chance * static_cast<double>(row.out_of);
  const double excess = std::abs(static_cast<double>(row.count) - expected);
  return excess == 0 ? 0 : excess / std::sqrt(expected * (1 - chance));
}

double greatest_surprise(std::span<const Row> rows) {
  double greatest = 0;
  for (const Row& row : rows) greatest = std::max(greatest, surprise(row, row.exact.value_or(0)));
  return greatest;
}

void check_mean(const Tally& tally, double mean, double deviation) {
  const Summary summary = summarise(tally.outcomes);
  CHECK(std::abs(summary.mean - mean) < allowed * deviation / std::sqrt(tally.trials));
  CHECK(summary.deviation == doctest::Approx(deviation).epsilon(0.04));
}

TEST_CASE("five dice give each result as often as counting says") {
  CHECK(greatest_surprise(roll_results(run(Experiment::Roll, "plain", 4'000'000)).rows) < allowed);
}

TEST_CASE("about one result in twenty falls outside the band that chance allows") {
  int outside = 0;
  for (int series = 1; series <= 300; ++series) {
    for (const Row& row : roll_results(run(Experiment::Roll, "plain", 10'000, series)).rows) {
      const Interval band = chance_band(row.exact.value_or(0), row.out_of);
      if (row.observed() < band.low || row.observed() > band.high) ++outside;
    }
  }
  // Of 2,100; a little under 105, since counts are whole numbers.
  CHECK(outside > 55);
  CHECK(outside < 145);
}

TEST_CASE("one test passes Fisher-Yates and rejects both faulty shuffles") {
  for (int series = 1; series <= 10; ++series) {
    const Tally tally = run(Experiment::Deck, all_shuffles, 10'000, series);
    const auto score = [&](Shuffle kind) { return unevenness(tally.landings(kind), tally.trials); };
    CHECK(std::abs(score(Shuffle::FisherYates)) < biased_from);
    CHECK(score(Shuffle::OffByOne) > biased_from);
    CHECK(score(Shuffle::AnyCard) > biased_from);
  }
}

TEST_CASE("each shuffle lands its cards as its own exact chances say") {
  const Tally tally = run(Experiment::Deck, all_shuffles, 200'000);
  for (const Shuffle kind : shuffle_kinds) {
    CHECK(greatest_surprise(landings(tally, kind).rows) < allowed + 1);  // the most of 2,704
  }
}

TEST_CASE("the first 1 comes on flip n once in 2^n games, and the mean prize keeps rising") {
  const Tally tally = run(Experiment::Lottery, "plain", 4'000'000);
  const Measure flips = first_ones(tally);
  CHECK(greatest_surprise(std::span(flips.rows).first(16)) < allowed);

  // One run's mean can do anything, but the typical one gains about 1 for each doubling.
  const auto typical_mean = [](std::int64_t games) {
    std::vector<double> means;
    for (int series = 1; series <= 51; ++series) {
      const Tally short_run = run(Experiment::Lottery, "plain", games, series);
      means.push_back(running_mean(short_run).rows.back().observed());
    }
    std::sort(means.begin(), means.end());
    return means[means.size() / 2];
  };
  CHECK(std::abs(typical_mean(1 << 16) - typical_mean(1 << 6) - 10) < allowed);
}

TEST_CASE("War lasts as long as it is known to, and aces win it") {
  check_mean(run(Experiment::War, "1", 10'000), 449, 367);
  const Tally tally = run(Experiment::War, "3", 20'000);
  check_mean(tally, 267, 218);
  CHECK(greatest_surprise(aces_dealt(tally).rows) < allowed);

  const std::vector<Row> wins = wins_by_aces(tally).rows;
  CHECK(surprise(wins[2], 0.5) < allowed);  // the two players are alike
  for (int aces = 1; aces <= most_aces; ++aces) {
    CHECK(wins[aces].observed() > wins[aces - 1].observed());
  }
}

TEST_CASE("perfect Yahtzee scores what the solver and the published figures say") {
  const Tally tally = run(Experiment::Yahtzee, "free", 15'000);
  CHECK(std::abs(tally.exact_mean - 254.5896) < 1e-4);
  check_mean(tally, tally.exact_mean, 59.61);
  CHECK(std::abs(summarise(tally.outcomes).median - 248) <= 2);
}

TEST_CASE("a run of Yahtzee can be cut anywhere too") {
  jobs::TableCache tables;
  const Plan plan = Plan::usual(Experiment::Yahtzee, *Seed::parse("demo"));
  Simulation rest({plan, 7, 93}, tables);
  while (!rest.finished()) rest.step();
  Tally parts = simulate(plan, 7, tables);
  parts.add(rest.tally());
  CHECK(parts == simulate(plan, 100, tables));
}

}  // namespace
}  // namespace chance::odds
