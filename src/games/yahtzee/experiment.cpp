#include "games/yahtzee/experiment.hpp"

#include "base/message.hpp"
#include "games/yahtzee/coach/bots.hpp"
#include "games/yahtzee/solver/solve_job.hpp"
#include "odds/simulation.hpp"

namespace chance::yahtzee {
namespace {

template <std::size_t Game>
constexpr std::array counter_sizes = {variants_of(Game).front().highest_total() + 1};

std::string option_purpose() { return english("Yahtzee's rules"); }

template <std::size_t Game>
constexpr odds::Design design = {
    game_infos[Game].id,
    counter_sizes<Game>,
    {variants_of(Game).size() > 1 ? "rules" : "", "R", option_purpose, listed<Game, &Variant::id>}};

class Trials final : public odds::Simulation {
 public:
  Trials(const odds::Batch& batch, jobs::Shared& shared)
      : Simulation(batch, shared),
        solver_(shared_solver(shared, *parse_rule_set(batch.plan.variant))) {}

  void step() override {
    if (!solver_->finished()) return solver_->step();
    tally().exact_mean = solver_->strategy().expected_score();
    repeat(40, [this](std::int64_t /*number*/) {
      ++tally().counters[Scores][play_perfectly(solver_->strategy(), luck()).total()];
    });
  }

 private:
  std::shared_ptr<Solver> solver_;
};

// Extra Yahtzees give the scores a long tail, which a game without them has no need to show.
bool has_long_tail(const odds::Plan& plan) {
  return variant_of(*parse_rule_set(plan.variant)).has_extra_yahtzees();
}

odds::Report report(const odds::Plan& plan, const odds::Tally& tally) {
  const odds::Histogram scores = tally.counters[Scores];
  return {.outcomes = {odds::values_seen(tr("score"), scores)},
          .digest = {odds::ranges(tr("score"), scores, {125, 25, has_long_tail(plan) ? 16 : 9})},
          .mean = odds::summarise(scores).mean,
          .exact_mean = tally.exact_mean};
}

std::string conclusion(const odds::Plan& /*plan*/, const odds::Tally& tally) {
  return odds::mean_conclusion(tally.counters[Scores], odds::MeanOf::Points, tally.exact_mean);
}

odds::Figures figures(const odds::Plan& plan, const odds::Tally& tally) {
  const odds::Bins bins = {80, 10, has_long_tail(plan) ? 52 : 28};
  const odds::Histogram scores = tally.counters[Scores];
  odds::Figure spread =
      odds::histogram(tr("Scores under perfect play"), tr_in("noun", "Score"), scores, bins);
  spread.marks_own_scores = true;
  if (tally.trials > 0) spread.mark = {tr("Exact mean"), tally.exact_mean};

  odds::Figure beaten = {.title = tr("How many perfect games a score beats"),
                         .x = {tr_in("noun", "Score")},
                         .y = {tr("Share of games"), odds::Axis::Unit::Percent, false, 0, 1},
                         .traces = {{tr("Estimate"), odds::Trace::Kind::Line}},
                         .mark = spread.mark,
                         .marks_own_scores = true};
  for (int bin = 0; bin <= bins.count; ++bin) {
    const int score = bins.start + bin * bins.width;
    beaten.points.push_back(
        {tr("Score {points}", score), static_cast<double>(score), odds::percentile(scores, score)});
  }
  return {.charts = {spread, beaten},
          .more = {odds::tabled(
              spread.title, tr_in("noun", "Score"), spread.y.title,
              odds::ranges(tr("score"), scores, {100, 50, has_long_tail(plan) ? 9 : 5}))}};
}

template <std::size_t Game>
constexpr odds::Experiment experiment_of = {
    .design = design<Game>,
    .tab = game_infos[Game].title,
    .borrows_tab_of = Game == 0 ? "" : Yahtzee::info.id,
    .title = variants_of(Game).front().experiment_title,
    .trial = odds::TrialKind::Game,
    .question = msg("The computer makes the best choice on every roll. What will it score on "
                    "average, and how often will it still end under 200?"),
    .what_to_notice = msg(
        "Every decision here is the best one, so the whole spread is luck. The highest scores "
        "are mostly games with five alike, and most low ones have no upper bonus. Games that you "
        "finish are marked on the chart, but it takes many to tell skill from chance."),
    .starting = msg("Working out perfect play…"),
    .longest_run = 100'000,
    .report = report,
    .conclusion = conclusion,
    .figures = figures};

}  // namespace

constexpr std::array<jobs::Kind, game_count> trials_jobs =
    for_each_game([]<std::size_t Game>() { return odds::trials_kind<Trials, design<Game>>; });

constexpr std::array<odds::Experiment, game_count> experiments =
    for_each_game([]<std::size_t Game>() { return experiment_of<Game>; });

}  // namespace chance::yahtzee
