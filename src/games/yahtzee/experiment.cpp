#include "games/yahtzee/experiment.hpp"

#include "base/text.hpp"
#include "games/yahtzee/coach/strategy.hpp"
#include "games/yahtzee/solver/solve_job.hpp"
#include "odds/simulation.hpp"

namespace chance::yahtzee {
namespace {

constexpr int most_score = 1575;  // no game can pass it
constexpr std::array table_sizes = {most_score + 1};
constexpr odds::Design design = {
    "yahtzee", table_sizes, {"rules", "R", "Yahtzee's rules", rule_set_ids}};

constexpr std::array yatzy_table_sizes = {374 + 1};
constexpr std::array<std::string_view, 1> yatzy_ids = {"yatzy"};
constexpr odds::Design yatzy_design = {"yatzy", yatzy_table_sizes, {"", "", "", yatzy_ids}};

class Trials final : public odds::Simulation {
 public:
  Trials(const odds::Batch& batch, jobs::Shared& shared)
      : Simulation(batch, shared),
        solver_(shared_solver(shared, *parse_rule_set(batch.plan.variant))) {}

  void step() override {
    if (!solver_->finished()) return solver_->step();
    tally().exact_mean = solver_->table().expected_score();
    repeat(40, [this](std::int64_t /*number*/) {
      ++tally().tables[Scores][play_perfectly(solver_->table(), luck()).total()];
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
  const odds::Histogram scores = tally.tables[Scores];
  return {.outcomes = {odds::values_seen("score", scores)},
          .digest = {odds::ranges("score", scores, {125, 25, has_long_tail(plan) ? 16 : 9})},
          .mean = odds::summarise(scores).mean};
}

std::string conclusion(const odds::Plan& /*plan*/, const odds::Tally& tally) {
  return odds::mean_conclusion(tally.tables[Scores], "points", tally.exact_mean);
}

odds::Figures figures(const odds::Plan& plan, const odds::Tally& tally) {
  const odds::Bins bins = {80, 10, has_long_tail(plan) ? 52 : 28};
  const odds::Histogram scores = tally.tables[Scores];
  odds::Figure spread = odds::histogram("Scores under perfect play", "Score", scores, bins);
  spread.marks_own_scores = true;
  if (tally.trials > 0) spread.mark = {"Exact mean", tally.exact_mean};

  odds::Figure beaten = {.title = "How many perfect games a score beats",
                         .x = {"Score"},
                         .y = {"Share of games", odds::Axis::Unit::Percent, false, 0, 1},
                         .traces = {{"Estimate", odds::Trace::Kind::Line}},
                         .mark = spread.mark,
                         .marks_own_scores = true};
  for (int bin = 0; bin <= bins.count; ++bin) {
    const int score = bins.start + bin * bins.width;
    beaten.points.push_back(
        {concat("Score ", score), static_cast<double>(score), odds::percentile(scores, score)});
  }
  return {.charts = {spread, beaten},
          .more = {
              odds::tabled(spread.title, "Score", spread.y.title,
                           odds::ranges("score", scores, {100, 50, has_long_tail(plan) ? 9 : 5}))}};
}

}  // namespace

constexpr jobs::Kind trials_job = {"simulate yahtzee", odds::make_trials<Trials, design>};

constexpr odds::Experiment experiment = {
    .design = design,
    .tab = "Yahtzee",
    .title = "Perfect Yahtzee",
    .trial = "game",
    .question =
        "The computer makes the best choice on every roll. What will it score on average, and how "
        "often will it still end under 200?",
    .what_to_notice =
        "Every decision here is the best one, so the whole spread is luck. The humps on the right "
        "are mostly games with one Yahtzee or more. Games that you finish are marked on the chart, "
        "but it takes many to tell skill from chance.",
    .starting = "Working out perfect play…",
    .longest_run = 100'000,
    .report = report,
    .conclusion = conclusion,
    .figures = figures};

constexpr jobs::Kind yatzy_trials_job = {"simulate yatzy", odds::make_trials<Trials, yatzy_design>};

constexpr odds::Experiment yatzy_experiment = {
    .design = yatzy_design,
    .tab = "Yatzy",
    .borrows_tab_of = design.id,
    .title = "Perfect Yatzy",
    .trial = "game",
    .question = experiment.question,
    .what_to_notice =
        "Every decision here is the best one, so the whole spread is luck. The upper bonus and the "
        "Yatzy are worth 50 each, and most low scores have neither. Games that you finish are "
        "marked on the chart, but it takes many to tell skill from chance.",
    .starting = experiment.starting,
    .longest_run = experiment.longest_run,
    .report = report,
    .conclusion = conclusion,
    .figures = figures};

}  // namespace chance::yahtzee
