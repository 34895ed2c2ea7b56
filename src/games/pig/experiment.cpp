// Games of "hold at N" against the perfect player, and their chart.
#include <algorithm>

#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "games/pig/entry.hpp"
#include "odds/simulation.hpp"

namespace chance::pig {
namespace {

constexpr int lowest_hold = 10;
constexpr int hold_step = 5;
constexpr int hold_count = 7;
constexpr std::array<std::string_view, hold_count + 1> holds = {"all", "10", "15", "20",
                                                                "25",  "30", "35", "40"};

// Games and the rule's wins, by N.
enum Tallied : std::uint8_t { Played, Won };
constexpr std::array counter_sizes = {hold_count, hold_count};

std::string option_purpose() { return english("Where Pig's rule holds"); }

constexpr odds::Design design = {Pig::info.id, counter_sizes, {"hold", "N", option_purpose, holds}};

class Trials final : public odds::Simulation {
 public:
  Trials(const odds::Batch& batch, jobs::Shared& shared) : Simulation(batch, shared) {
    std::shared_ptr<Solver>& solver = shared.slot<Solver>();
    if (!solver) solver = std::make_shared<Solver>();
    solver_ = solver;
  }

  void step() override {
    if (!solver_->finished()) return solver_->step();
    repeat(100, [this](std::int64_t /*number*/) {
      const Duel duel = play_duel(solver_->strategy(), plan(), luck());
      const int index = (duel.hold_at - lowest_hold) / hold_step;
      ++tally().counters[Played][index];
      if (duel.end.winner() == duel.seat) ++tally().counters[Won][index];
    });
  }

 private:
  std::shared_ptr<Solver> solver_;
};

odds::Measure wins_by_hold(const odds::Tally& tally) {
  odds::Measure measure{tr("wins holding at"), {}};
  for (int index = 0; index < hold_count; ++index) {
    measure.rows.push_back(
        {std::string(holds[index + 1]), tally.counters[Won][index], tally.counters[Played][index]});
  }
  return measure;
}

odds::Report report(const odds::Plan& /*plan*/, const odds::Tally& tally) {
  odds::Measure wins = wins_by_hold(tally);
  std::erase_if(wins.rows, [](const odds::Row& row) { return row.out_of == 0; });
  odds::Measure results{tr("result"), {}};
  for (const odds::Row& row : wins.rows) {
    results.rows.push_back({tr("hold at {limit} won", row.outcome), row.count, tally.trials});
    results.rows.push_back(
        {tr("hold at {limit} lost", row.outcome), row.out_of - row.count, tally.trials});
  }
  return {.outcomes = {results}, .details = {wins}, .digest = {wins}};
}

std::string conclusion(const odds::Plan& plan, const odds::Tally& tally) {
  if (tally.trials < experiment.enough) return {};
  const std::vector<odds::Row> rows = report(plan, tally).digest.front().rows;
  const odds::Row& best = *std::ranges::max_element(rows, {}, &odds::Row::observed);
  const odds::Interval likely = odds::estimate_band(best.count, best.out_of);
  const std::string share =
      concat(percent(best.observed(), 1), " ± ", decimal(50 * (likely.high - likely.low), 1));
  return rows.size() > 1
             ? tr("Holding at {limit} did best in this run, and won {share}.", best.outcome, share)
             : tr("Holding at {limit} won {share}.", best.outcome, share);
}

odds::Figures figures(const odds::Plan& /*plan*/, const odds::Tally& tally) {
  return {.charts = {odds::tabled(tr("Wins against perfect play"), tr("Hold at"),
                                  tr("Chance of winning"), wins_by_hold(tally))}};
}

}  // namespace

Duel play_duel(const Strategy& strategy, const odds::Plan& plan, ByteSource& luck) {
  const int drawn = lowest_hold + hold_step * luck.below(hold_count);
  Duel duel{parse_between(plan.variant, 1, goal).value_or(drawn), luck.below(duel::seats), {}};
  State& state = duel.end;
  while (!state.winner()) {
    const Totals now = state.totals();
    const bool holds_now = state.seat() == duel.seat
                               ? now.turn_total >= std::min(duel.hold_at, goal - now.own)
                               : strategy.chances(now).says_hold();
    expect_ok(Pig::apply(state, {holds_now ? Move::Kind::Hold : Move::Kind::Roll}));
    if (!holds_now) expect_ok(Pig::apply(state, Pig::sample(state, luck)));
  }
  return duel;
}

constexpr jobs::Kind trials_job = odds::trials_kind<Trials, design>;

constexpr odds::Experiment experiment = {
    .design = design,
    .tab = msg("Pig"),
    .title = msg("Pig: hold at N"),
    .trial = odds::TrialKind::Game,
    .question = msg(
        "One player rolls until the turn is worth N, and then holds. The other plays perfectly. "
        "Which N does best, and how often does it win?"),
    .what_to_notice = msg(
        "At 20 a roll breaks even: one face in six loses 20, and the other five gain 4 on average. "
        "So holding near 20 scores fastest. Yet no fixed N wins half of its games, because perfect "
        "play dares more when it is behind and less when it is ahead."),
    .starting = msg("Working out perfect play…"),
    .enough = 10'000,
    .longest_run = 100'000,
    .report = report,
    .conclusion = conclusion,
    .figures = figures};

}  // namespace chance::pig
