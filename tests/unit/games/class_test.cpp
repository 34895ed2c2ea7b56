// The experiment of any dice, predictions, and a class's pool.
#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "games/dice/exact_odds.hpp"
#include "games/dice/experiment.hpp"
#include "games/registry.hpp"
#include "odds/pool.hpp"
#include "odds/prediction.hpp"
#include "odds/trial_stream.hpp"
#include "support/trials.hpp"

namespace chance::odds {
namespace {

Plan dice_plan(std::string_view dice, int pupil = 0) {
  Plan plan = *Plan::make(dice::experiment.design, *Seed::parse("demo"), dice);
  plan.pupil = pupil;
  return plan;
}

Report dice_report(std::string_view dice, std::int64_t trials) {
  return dice::experiment.report(dice_plan(dice), test::run_trials({dice_plan(dice), 0, trials}));
}

std::string bar_names(std::string_view dice) {
  const Report report = dice_report(dice, 1);
  std::vector<std::string> names;
  for (const Row& row : report.digest.front().rows) names.push_back(row.outcome);
  return join(names, " ");
}

std::string pool_answer(const Batch& batch) {
  jobs::Shared shared;
  const auto job = jobs::make_job(all_job_kinds(), batch.request(), shared);
  while (!(*job)->finished()) (*job)->step();
  return (*job)->answer();
}

TEST_CASE("two dice are rolled from the luck that docs/odds.md defines, a pupil's from their own") {
  for (const auto& [pupil, label] :
       {std::pair{0, "odds:dice"}, std::pair{12, "odds:dice:pupil-12"}}) {
    TrialStream luck(*Seed::parse("demo"), label);
    std::vector<std::int64_t> counts(11);
    for (int trial = 0; trial < 200; ++trial) {
      luck.begin(trial);
      const int first = luck.below(6);
      ++counts[first + luck.below(6)];
    }
    const Tally tally = test::run_trials({dice_plan("2 D 6", pupil), 0, 200});
    CHECK(tally.counters == std::vector{counts, counts});
  }
  const Report report = dice_report("2d6", 1);
  for (int total = 2; const Row& row : report.outcomes.front().rows) {
    CHECK(row.outcome == concat(total));
    CHECK(*row.exact * 36 == doctest::Approx(6 - std::abs(total++ - 7)));
  }
}

TEST_CASE("totals have a bar each, or share them in round ranges") {
  CHECK(bar_names("coin") == "Tails Heads");
  CHECK(bar_names("5") == "5");
  CHECK(bar_names("d4-d4") == "−3 −2 −1 0 1 2 3");
  CHECK(bar_names("d100").starts_with("1–5 6–10 "));
  CHECK(bar_names("d100").ends_with(" 96–100"));
  CHECK(bar_names("d23").ends_with(" 21–22 23"));
  CHECK(bar_names("100d6").starts_with("≤299 300–309 "));
  CHECK(bar_names("100d6").ends_with(" ≥400"));
}

TEST_CASE(
    "the bars of any dice hold every roll and all of the chance, each where its total belongs") {
  for (const char* const text : {"d2", "7", "d6>=1", "4d6kh3", "d100", "2d20kl1+5", "3d6!",
                                 "d4!-2d8!", "8d10>=7", "30d6", "-9d20-1000000", "100d2>=2"}) {
    CAPTURE(text);
    const Plan plan = dice_plan(text);
    Tally parts(*plan.design);
    for (const auto& [first, count] : {std::pair{0, 0}, std::pair{0, 1}, std::pair{1, 299}})
      parts.add(test::run_trials({plan, first, count}));
    CHECK(parts == test::run_trials({plan, 0, 300}));

    const Report report = dice::experiment.report(plan, parts);
    const std::vector<Row>& totals = report.outcomes.front().rows;
    const std::vector<Row>& bars = report.digest.front().rows;
    CHECK(bars.size() <= 21);
    // Each bar takes the next totals, until it has its chance.
    auto total = totals.begin();
    double chance = 0;
    std::int64_t rolls = 0;
    for (const Row& bar : bars) {
      std::int64_t count = 0;
      for (double taken = 0; total != totals.end() && taken < *bar.exact * (1 - 1e-9); ++total) {
        taken += *total->exact;
        count += total->count;
      }
      CHECK(count == bar.count);
      chance += *bar.exact;
      rolls += bar.count;
    }
    CHECK(chance == doctest::Approx(1).epsilon(1e-10));
    CHECK(rolls == 300);

    const dice::Distribution exact = dice::exact_odds(dice::expression_of(plan));
    CHECK(std::abs(*report.mean - exact.mean()) <=
          4 * exact.standard_deviation() / std::sqrt(300.0) + 1e-9);
    for (const Point& point : points_of(report.digest.front())) CHECK(point.band.high <= 1);
  }
}

TEST_CASE("every row of a pool is what that pupil runs alone, whatever the size of the class") {
  const Plan five = Plan::usual((*find_experiment("roll"))->design, *Seed::parse("demo"));
  for (Plan plan : {dice_plan("2d6"), dice_plan("coin"), dice_plan("3d6!"), five}) {
    CAPTURE(plan.variant);
    const Pool pool = *Pool::from_bytes(*plan.design, pool_answer({plan, 0, 50, 13}));
    const Pool largest = *Pool::from_bytes(*plan.design, pool_answer({plan, 0, 50, 200}));
    REQUIRE(pool.rows.size() == 13);
    REQUIRE(largest.rows.size() == 200);
    CHECK(std::equal(pool.rows.begin(), pool.rows.end(), largest.rows.begin()));
    Tally sum(*plan.design);
    for (plan.pupil = 1; plan.pupil <= 13; ++plan.pupil) {
      const Tally own = test::run_trials({plan, 0, 50});
      CHECK(own.counters.front() == pool.rows[plan.pupil - 1]);
      sum.add(own);
    }
    CHECK(sum == pool.all);
    CHECK(pool.fewest() != pool.most());
  }
}

TEST_CASE("a class past the limits, or a damaged pool, is refused") {
  jobs::Shared shared;
  for (const char* const request :
       {"dice 2d6 demo 0 1 pupils 201", "dice 2d6 demo 0 1 pupil 0", "dice 2d6 demo 0 1 desk 1",
        "dice 2d6 demo 0 5000001 pupils 200", "war 3 demo 0 1 pupils 2", "dice 101d6 demo 0 1"}) {
    CAPTURE(request);
    CHECK_FALSE(jobs::make_job(all_job_kinds(), concat("simulate ", request), shared));
  }
  const std::string bytes = pool_answer({dice_plan("d6"), 0, 1, 2});
  for (std::size_t size = 0; size < bytes.size(); ++size) {
    CHECK_FALSE(Pool::from_bytes(dice::experiment.design, bytes.substr(0, size)));
  }
}

TEST_CASE("a prediction is its proportions, and two bars share a stack where there are many") {
  CHECK(Prediction::parse("13")->shares(2) == std::vector{0.25, 0.75});
  CHECK(Prediction::parse("26")->shares(2) == std::vector{0.25, 0.75});
  CHECK(Prediction::parse("001")->shares(2).empty());
  const std::vector<double> paired = Prediction().with(1, 99).shares(20);
  CHECK(std::vector(paired.begin(), paired.begin() + 5) == std::vector{0.0, 0.0, 0.5, 0.5, 0.0});
  CHECK(Prediction().with(3, 4).with(3, -1).empty());
  CHECK_FALSE(Prediction::parse("1x"));
  CHECK_FALSE(Prediction::parse("1234567890123"));

  const std::vector<Point> points = points_of(dice_report("2d6", 1).digest.front());
  CHECK(match_with_exact(Prediction::parse("12345654321")->shares(11), points) ==
        doctest::Approx(1));
  CHECK(match_with_exact(Prediction::parse("000009")->shares(11), points) ==
        doctest::Approx(1.0 / 6));
}

}  // namespace
}  // namespace chance::odds
