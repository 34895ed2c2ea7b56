// The experiments' exact values, statistics and bookkeeping. Long runs are in heavy/.
#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "base/text.hpp"
#include "core/limits.hpp"
#include "games/deck/shuffles.hpp"
#include "games/registry.hpp"
#include "odds/trial_stream.hpp"
#include "support/trials.hpp"

namespace chance::odds {
namespace {

using deck::Shuffle;
using deck::shuffle_kinds;
using doctest::Approx;
using test::run_trials;

// Those whose trials need no solve, which is too slow for a debug build.
constexpr std::array quick = {"roll", "deck", "lottery", "war"};

const Experiment& experiment_of(std::string_view id) { return **find_experiment(id); }

Plan plan_for(std::string_view id, std::string_view seed = "demo") {
  Plan plan = Plan::usual(experiment_of(id).design, *Seed::parse(seed));
  if (!experiment_of(id).page_variant.empty()) plan.variant = experiment_of(id).page_variant;
  return plan;
}

Report report_of(const Plan& plan, std::int64_t trials) {
  return experiment_of(plan.design->id).report(plan, run_trials({plan, 0, trials}));
}

// The digits of a number in base 12. Twelve is a multiple of every bound up to four, so counting
// through the numbers makes every sequence of choices equally often.
class Digits final : public ByteSource {
 public:
  explicit Digits(int number) : number_(number) {}
  std::uint8_t next_byte() override {
    return static_cast<std::uint8_t>(std::exchange(number_, number_ / 12) % 12);
  }

 private:
  int number_;
};

TEST_CASE("a run can be cut anywhere, and its parts add up to the whole") {
  for (const std::string_view experiment : quick) {
    CAPTURE(experiment);
    const Plan plan = plan_for(experiment);
    Tally parts = run_trials({plan, 0, 1});
    parts.add(run_trials({plan, 1, 18}));
    parts.add(run_trials({plan, 19, 21}));
    CHECK(parts == run_trials({plan, 0, 40}));
    CHECK(parts != run_trials({plan_for(experiment, "other"), 0, 40}));
    CHECK(parts.to_bytes().size() == Tally(*plan.design).to_bytes().size());
  }
}

TEST_CASE("a trial's luck is as docs/odds.md defines it") {
  // Worked out from that page by a separate program.
  TrialStream luck(*Seed::parse("demo"), "odds:roll");
  luck.begin(999'999'999);
  std::array<int, 10> bytes{};
  for (int& byte : bytes) byte = luck.next_byte();
  CHECK(bytes == std::array{146, 0, 133, 9, 112, 136, 130, 129, 95, 114});
}

TEST_CASE("a shuffle's figures do not depend on which others run beside it") {
  Plan plan = plan_for("deck");
  const Tally together = run_trials({plan, 0, 5});
  for (std::size_t kind = 0; kind < shuffle_kinds.size(); ++kind) {
    plan.variant = deck::shuffle_ids[kind];
    CHECK(run_trials({plan, 0, 5}).counters[kind] == together.counters[kind]);
  }
}

TEST_CASE("the exact landing chances agree with every way to shuffle four cards") {
  constexpr int cards = 4;
  constexpr int sequences = 12 * 12 * 12 * 12;
  for (const Shuffle kind : shuffle_kinds) {
    std::array<double, 16> counts{};
    for (int sequence = 0; sequence < sequences; ++sequence) {
      std::array<Card, cards> deck;
      for (int card = 0; card < cards; ++card) deck[card] = Card::from_index(card);
      Digits choices(sequence);
      shuffle_with(kind, deck, choices);
      for (int place = 0; place < cards; ++place) ++counts[deck[place].index() * cards + place];
    }
    const std::vector<double> exact = landing_chances(kind, cards);
    for (std::size_t cell = 0; cell < counts.size(); ++cell) {
      CHECK(exact[cell] == Approx(counts[cell] / sequences));
    }
  }
  CHECK(landing_chances(Shuffle::FisherYates)[100] == Approx(1.0 / 52));
  CHECK(landing_chances(Shuffle::OffByOne)[0] == 0);
  CHECK(landing_chances(Shuffle::OffByOne)[1] == Approx(1.0 / 51));
}

TEST_CASE("a path is what the shuffle does with the same luck") {
  for (const Shuffle kind : shuffle_kinds) {
    TrialStream luck(plan_for("deck"));
    luck.begin(0);
    Cards cards = new_deck();
    shuffle_with(kind, cards, luck);
    luck.begin(0);
    const auto order = deck::order_after(random_path(kind, deck_size, luck), deck_size);
    for (int place = 0; place < deck_size; ++place) CHECK(cards[place].index() == order[place]);
  }
}

TEST_CASE("the dice's close-up leaves out a result until a few of it are expected") {
  const Plan plan = plan_for("roll");
  for (const auto& [trials, shown] : {std::pair{1, 0}, std::pair{100, 3}, std::pair{6480, 7}}) {
    const Figures figures = experiment_of("roll").figures(plan, run_trials({plan, 0, trials}));
    const std::vector<Point>& points = figures.more.front().points;
    CHECK(std::count_if(points.begin(), points.end(),
                        [](const Point& point) { return !std::isnan(point.band.high); }) == shown);
  }
}

TEST_CASE("the band that chance allows is the binomial law's") {
  const auto band = [](double chance, std::int64_t trials) {
    const Interval shares = chance_band(chance, trials);
    return std::pair{std::llround(shares.low * static_cast<double>(trials)),
                     std::llround(shares.high * static_cast<double>(trials))};
  };
  CHECK(band(0.5, 1) == std::pair{0LL, 1LL});
  CHECK(band(0.01, 1) == std::pair{0LL, 0LL});
  CHECK(band(0.99, 1) == std::pair{1LL, 1LL});
  CHECK(band(0.5, 10) == std::pair{2LL, 8LL});
  CHECK(band(0.5, 100) == std::pair{40LL, 60LL});
  CHECK(band(6.0 / 7776, 10'000) == std::pair{3LL, 14LL});
  CHECK(band(std::ldexp(1.0, -56), 1000) == std::pair{0LL, 0LL});
  // 1.96 standard deviations are 30,990.
  CHECK(band(0.5, limits::simulation_trials) == std::pair{499'969'010LL, 500'030'990LL});
}

TEST_CASE("an estimate's band stays between 0 and 1") {
  CHECK(estimate_band(5, 10).low == Approx(0.2366).epsilon(1e-3));
  CHECK(estimate_band(5, 10).high == Approx(0.7634).epsilon(1e-3));
  CHECK(estimate_band(0, 3).low == 0);
  CHECK(estimate_band(3, 3).high == 1);
}

TEST_CASE("a histogram gives its summary, percentiles and ranges") {
  const std::array<std::int64_t, 10> counts = {0, 0, 1, 0, 3, 2, 0, 1, 0, 1};  // 2 4 4 4 5 5 7 9
  const Summary summary = summarise(counts);
  CHECK(summary.mean == 5);
  CHECK(summary.deviation == Approx(std::sqrt(32.0 / 7)));
  CHECK(std::array{summary.median, summary.most} == std::array{4, 9});
  CHECK(percentile(counts, -5) == 0);
  CHECK(percentile(counts, 5) == 5.0 / 8);
  CHECK(percentile(counts, 5000) == 1);
  std::string rows;
  for (const Row& row : ranges("", counts, {3, 2, 3}).rows)
    rows += concat(row.outcome, ": ", row.count, ". ");
  CHECK(rows == "Under 5: 4. 5 to 6: 2. 7 or more: 2. ");
}

TEST_CASE("the exact chances of War's aces are those of half a deck") {
  const std::vector<Row> aces = report_of(plan_for("war"), 1).details.front().rows;
  CHECK(*aces[4].exact == Approx(14'950.0 / 270'725));
  CHECK(*aces[2].exact == Approx(105'625.0 / 270'725));
}

TEST_CASE("the stages of the running mean cover every trial once") {
  constexpr int payouts = 1;
  const Plan plan = plan_for("lottery");
  Tally all(*plan.design);
  all.trials = limits::simulation_trials;
  const std::vector<Row> stages = experiment_of("lottery").report(plan, all).details.front().rows;
  REQUIRE(stages.size() == all.counters[payouts].size());
  std::int64_t start = 0;
  for (std::size_t stage = 0; stage < stages.size(); start = stages[stage++].out_of) {
    CHECK(run_trials({plan, start, 1}).counters[payouts][stage] > 0);
    CHECK(run_trials({plan, stages[stage].out_of - 1, 1}).counters[payouts][stage] > 0);
  }
  CHECK(start == limits::simulation_trials);
}

TEST_CASE("the running mean is what the flips so far would have paid") {
  const Plan plan = plan_for("lottery");
  const Measure means = report_of(plan, 101).details.front();
  CHECK(means.rows.back().out_of == 101);
  for (const Row& row : means.rows) {
    const Report so_far = report_of(plan, row.out_of);
    std::int64_t paid = 0;
    for (const Row& flip : so_far.outcomes.front().rows)
      paid += flip.count << std::stoi(flip.outcome);
    CHECK(row.count == paid);
  }
}

TEST_CASE("every experiment has a job for each variant, and figures before its first trial") {
  jobs::Shared shared;
  for (const Experiment* experiment : all_experiments()) {
    CAPTURE(experiment->design.id);
    Plan plan = plan_for(experiment->design.id);
    CHECK(Plan::make(*plan.design, plan.seed, plan.variant));
    const Figures figures = experiment->figures(plan, experiment->quick_tally != nullptr
                                                          ? *experiment->quick_tally(plan)
                                                          : Tally(*plan.design));
    CHECK(figures.charts.empty() != figures.maps.empty());
    for (const std::string_view variant : plan.design->option.values) {
      plan.variant = variant;
      CHECK(jobs::make_job(all_job_kinds(), Batch{plan, 0, 1}.request(), shared));
    }
  }
}

TEST_CASE("every line of CSV has six plain cells, even after a single trial") {
  for (const std::string_view experiment : quick) {
    const std::string csv = to_csv(report_of(plan_for(experiment), 1));
    CHECK(std::count(csv.begin(), csv.end(), ',') == 5 * std::count(csv.begin(), csv.end(), '\n'));
    CHECK(csv.find("null") == std::string::npos);
    CHECK(csv.find('"') == std::string::npos);
  }
}

TEST_CASE("a bad request or answer is refused") {
  jobs::Shared shared;
  const auto job_for = [&shared](std::string_view request) {
    return jobs::make_job(all_job_kinds(), concat("simulate ", request), shared);
  };
  for (const char* const request :
       {"", "roll plain demo 0", "poker plain demo 0 1", "rolls plain demo 0 1", "roll 3 demo 0 1",
        "roll plain d! 0 1", "roll plain demo 0 -1", "roll plain demo -1 1",
        "roll plain demo 1 1000000000", "yahtzee 3 demo 0 1"}) {
    CAPTURE(request);
    CHECK_FALSE(job_for(request));
  }
  CHECK(job_for("roll plain demo 0 1000000000"));
  const Design& roll = experiment_of("roll").design;
  const std::string bytes = Tally(roll).to_bytes();
  CHECK_FALSE(Tally::from_bytes(roll, bytes.substr(1)));
  CHECK_FALSE(Tally::from_bytes(roll, bytes + "x"));
  CHECK_FALSE(Tally::from_bytes(experiment_of("war").design, bytes));
}

}  // namespace
}  // namespace chance::odds
