// The experiments' exact values, statistics and bookkeeping. Long runs are in heavy/.
#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "base/text.hpp"
#include "core/limits.hpp"
#include "odds/report.hpp"
#include "odds/simulation.hpp"
#include "odds/statistics.hpp"

namespace chance::odds {
namespace {

using doctest::Approx;

Plan plan_for(Experiment experiment, std::string_view seed = "demo") {
  Plan plan = Plan::usual(experiment, *Seed::parse(seed));
  if (experiment == Experiment::Deck) plan.variant = all_shuffles;
  return plan;
}

Tally run(const Batch& batch) {
  jobs::TableCache tables;
  const auto job = make_job(batch.request().substr(sizeof "simulate"), tables);
  while (!(*job)->finished()) (*job)->step();
  return *Tally::from_bytes(batch.plan.experiment, (*job)->answer());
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
  for (const Experiment experiment :
       {Experiment::Roll, Experiment::Deck, Experiment::Lottery, Experiment::War}) {
    CAPTURE(id_of(experiment));
    const Plan plan = plan_for(experiment);
    Tally parts = run({plan, 0, 1});
    parts.add(run({plan, 1, 18}));
    parts.add(run({plan, 19, 21}));
    CHECK(parts == run({plan, 0, 40}));
    CHECK(parts != run({plan_for(experiment, "other"), 0, 40}));
    CHECK(parts.to_bytes().size() == Tally(experiment).to_bytes().size());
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
  const Tally together = run({plan_for(Experiment::Deck), 0, 5});
  for (const Shuffle kind : shuffle_kinds) {
    const Tally alone =
        run({*Plan::make(Experiment::Deck, *Seed::parse("demo"), id_of(kind)), 0, 5});
    const auto landings = alone.landings(kind);
    CHECK(std::equal(landings.begin(), landings.end(), together.landings(kind).begin()));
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
  CHECK(band(std::ldexp(1.0, -most_flips), 1000) == std::pair{0LL, 0LL});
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
  CHECK(std::array{summary.least, summary.median, summary.most} == std::array{2, 4, 9});
  CHECK(percentile(counts, -5) == 0);
  CHECK(percentile(counts, 5) == 5.0 / 8);
  CHECK(percentile(counts, 5000) == 1);
  CHECK(binned(counts, 3, 2, 3) == std::vector<std::int64_t>{4, 2, 2});
  CHECK(chance_of_aces(4) == Approx(14'950.0 / 270'725));
  CHECK(chance_of_aces(2) == Approx(105'625.0 / 270'725));
}

TEST_CASE("the stages of the running mean cover every trial once") {
  std::int64_t start = 0;
  int stage = 0;
  for (; start < limits::simulation_trials; start = stage_end(stage++)) {
    CHECK(stage_of(start) == stage);
    CHECK(stage_of(stage_end(stage) - 1) == stage);
  }
  CHECK(std::ssize(Tally(Experiment::Lottery).payouts()) == stage);
}

TEST_CASE("the running mean is what the flips so far would have paid") {
  const Plan plan = plan_for(Experiment::Lottery);
  const Measure means = running_mean(run({plan, 0, 101}));
  CHECK(means.rows.back().out_of == 101);
  for (const Row& row : means.rows) {
    const Tally so_far = run({plan, 0, row.out_of});
    std::int64_t paid = 0;
    for (int flips = 1; flips <= most_flips; ++flips) paid += so_far.outcomes[flips] << flips;
    CHECK(row.count == paid);
  }
}

TEST_CASE("every line of CSV has six plain cells, even after a single trial") {
  for (const Experiment experiment :
       {Experiment::Roll, Experiment::Deck, Experiment::Lottery, Experiment::War}) {
    const Plan plan = plan_for(experiment);
    const std::string csv = to_csv(plan, run({plan, 0, 1}));
    CHECK(std::count(csv.begin(), csv.end(), ',') == 5 * std::count(csv.begin(), csv.end(), '\n'));
    CHECK(csv.find("null") == std::string::npos);
    CHECK(csv.find('"') == std::string::npos);
  }
}

TEST_CASE("a bad request or answer is refused") {
  for (const char* const request :
       {"", "roll plain demo 0", "dice plain demo 0 1", "roll 3 demo 0 1", "roll plain d! 0 1",
        "roll plain demo 0 0", "roll plain demo -1 1", "roll plain demo 1 1000000000",
        "yahtzee 3 demo 0 1"}) {
    CAPTURE(request);
    CHECK_FALSE(Batch::parse(request));
  }
  CHECK(Batch::parse("roll plain demo 0 1000000000"));
  const std::string bytes = Tally(Experiment::Roll).to_bytes();
  CHECK_FALSE(Tally::from_bytes(Experiment::Roll, bytes.substr(1)));
  CHECK_FALSE(Tally::from_bytes(Experiment::Roll, bytes + "x"));
  CHECK_FALSE(Tally::from_bytes(Experiment::War, bytes));
}

}  // namespace
}  // namespace chance::odds
