// Long seeded runs of each experiment, against theory. Bounds are four standard deviations.
#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

#include "games/deck/shuffles.hpp"
#include "games/registry.hpp"
#include "support/trials.hpp"

namespace chance::odds {
namespace {

using deck::Shuffle;

constexpr double allowed = 4;

struct Run {
  Tally tally;
  Report report;

  std::vector<Row> outcomes() const { return report.outcomes.front().rows; }
};

Run run(std::string_view id, std::string_view variant, std::int64_t trials, int series = 1) {
  const Experiment& experiment = **find_experiment(id);
  const Plan plan =
      *Plan::make(experiment.design, Seed::parse("theory")->numbered(series), variant);
  const Tally tally = test::run_trials({plan, 0, trials});
  return {tally, experiment.report(plan, tally)};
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
  const Summary summary = summarise(tally.counters.front());
  CHECK(std::abs(summary.mean - mean) < allowed * deviation / std::sqrt(tally.trials));
  CHECK(summary.deviation == doctest::Approx(deviation).epsilon(0.04));
}

TEST_CASE("five dice give each result as often as counting says") {
  CHECK(greatest_surprise(run("roll", "plain", 4'000'000).outcomes()) < allowed);
}

TEST_CASE("about one result in twenty falls outside the band that chance allows") {
  int outside = 0;
  for (int series = 1; series <= 300; ++series) {
    for (const Row& row : run("roll", "plain", 10'000, series).outcomes()) {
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
    const Tally tally = run("deck", "all", 10'000, series).tally;
    const auto score = [&](Shuffle kind) {
      return deck::unevenness(tally.counters[static_cast<std::size_t>(kind)], tally.trials);
    };
    CHECK(std::abs(score(Shuffle::FisherYates)) < deck::biased_from);
    CHECK(score(Shuffle::OffByOne) > deck::biased_from);
    CHECK(score(Shuffle::AnyCard) > deck::biased_from);
  }
}

TEST_CASE("each shuffle lands its cards as its own exact chances say") {
  const Report report = run("deck", "all", 200'000).report;
  CHECK(report.outcomes.size() == deck::shuffle_kinds.size());
  for (const Measure& landings : report.outcomes) {
    CHECK(greatest_surprise(landings.rows) < allowed + 1);  // the most of 2,704
  }
}

TEST_CASE("the first 1 comes on flip n once in 2^n games, and the mean prize keeps rising") {
  const std::vector<Row> flips = run("lottery", "plain", 4'000'000).outcomes();
  CHECK(greatest_surprise(std::span(flips).first(16)) < allowed);

  // One run's mean can do anything, but the typical one gains about 1 for each doubling.
  const auto typical_mean = [](std::int64_t games) {
    std::vector<double> means;
    for (int series = 1; series <= 51; ++series) {
      const Report short_run = run("lottery", "plain", games, series).report;
      means.push_back(short_run.details.front().rows.back().observed());
    }
    std::sort(means.begin(), means.end());
    return means[means.size() / 2];
  };
  CHECK(std::abs(typical_mean(1 << 16) - typical_mean(1 << 6) - 10) < allowed);
}

TEST_CASE("War lasts as long as it is known to, and aces win it") {
  check_mean(run("war", "1", 10'000).tally, 449, 367);
  const auto [tally, report] = run("war", "3", 20'000);
  check_mean(tally, 267, 218);
  CHECK(greatest_surprise(report.details[0].rows) < allowed);

  const std::vector<Row>& wins = report.details[1].rows;
  CHECK(surprise(wins[2], 0.5) < allowed);  // the two players are alike
  for (int aces = 1; aces <= 4; ++aces) {
    CHECK(wins[aces].observed() > wins[aces - 1].observed());
  }
}

TEST_CASE("perfect Yahtzee scores what the solver and the published figures say") {
  const Tally tally = run("yahtzee", "free", 15'000).tally;
  CHECK(std::abs(tally.exact_mean - 254.5896) < 1e-4);
  check_mean(tally, tally.exact_mean, 59.61);
  CHECK(std::abs(summarise(tally.counters.front()).median - 248) <= 2);
}

TEST_CASE("a run of Yahtzee can be cut anywhere too") {
  jobs::Shared shared;
  const Plan plan = Plan::usual((*find_experiment("yahtzee"))->design, *Seed::parse("demo"));
  Tally parts = test::run_trials({plan, 7, 93}, shared);
  parts.add(test::run_trials({plan, 0, 7}, shared));
  CHECK(parts == test::run_trials({plan, 0, 100}, shared));
}

}  // namespace
}  // namespace chance::odds
