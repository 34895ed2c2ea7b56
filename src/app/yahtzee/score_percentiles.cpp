// Asking for the run of perfect games, and keeping its scores in the cache.
#include "app/yahtzee/score_percentiles.hpp"

#include "base/text.hpp"
#include "games/experiments.hpp"
#include "games/yahtzee/experiment.hpp"
#include "jobs/job.hpp"

namespace chance::app {
namespace {

std::string write_scores(odds::Histogram scores) {
  std::string text;
  for (const std::int64_t count : scores) text += concat(count, ' ');
  return text;
}

// Empty unless the text accounts for every game.
std::vector<std::int64_t> read_scores(const odds::Design& design, std::string_view text) {
  std::vector<std::int64_t> scores;
  std::int64_t total = 0;
  for (const std::string_view word : split(text)) {
    const auto count = parse_between(word, 0, ScorePercentiles::games);
    if (!count) return {};
    scores.push_back(*count);
    total += *count;
  }
  const std::size_t possible = design.counter_sizes[yahtzee::Scores];
  if (total != ScorePercentiles::games || scores.size() != possible) scores.clear();
  return scores;
}

}  // namespace

ScorePercentiles::~ScorePercentiles() {
  for (const Run& run : runs_) {
    if (run.job != 0) jobs_->cancel(run.job);
  }
}

std::optional<double> ScorePercentiles::yahtzee_percentile(yahtzee::RuleSet rules, int score) {
  Run& run = runs_[static_cast<std::size_t>(rules)];
  if (!run.asked) ask(rules, run);
  if (run.scores.empty()) return std::nullopt;
  return odds::percentile(run.scores, score);
}

void ScorePercentiles::ask(yahtzee::RuleSet rules, Run& run) {
  run.asked = true;
  const std::string variant(yahtzee::rule_set_id(rules));
  const std::string name = "perfect-scores-" + variant;
  const odds::Design* const design = &(*find_experiment(variant_of(rules).game))->design;
  run.scores = read_scores(*design, cache_->get(name).value_or(""));
  if (!run.scores.empty()) return;

  const odds::Plan plan{design, *Seed::parse("percentiles"), variant};
  const odds::Batch batch{plan, 0, games};
  run.job = jobs_->start(jobs::quietly(batch.request()),
                         [&run, this, name, design](const jobs::Report& report) {
                           if (report.kind != jobs::Report::Kind::Finished) return;
                           const auto tally = odds::Tally::from_bytes(*design, report.bytes);
                           if (!tally) return;
                           run.scores = tally->counters[yahtzee::Scores];
                           cache_->set(name, write_scores(run.scores));
                         });
}

}  // namespace chance::app
