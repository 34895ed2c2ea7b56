// Asking for a run of perfect games, unless the cache has its answer.
#include "app/yahtzee/perfect_play.hpp"

#include "base/text.hpp"
#include "games/registry.hpp"
#include "games/yahtzee/experiment.hpp"

namespace chance::app {
namespace {

using yahtzee::BoxTotals;
using yahtzee::perfect_games;

// How many games had each score. Empty unless the text accounts for every game.
std::vector<std::int64_t> read_scores(const odds::Design& design, std::string_view text) {
  std::vector<std::int64_t> scores;
  std::int64_t total = 0;
  for (const std::string_view word : split(text)) {
    const auto count = parse_between(word, 0, perfect_games);
    if (!count) return {};
    scores.push_back(*count);
    total += *count;
  }
  if (total != perfect_games || std::ssize(scores) != design.counter_sizes[yahtzee::Scores])
    return {};
  return scores;
}

}  // namespace

std::optional<double> perfect_percentile(Cache& cache, Resources& resources, yahtzee::RuleSet rules,
                                         int score) {
  const std::string variant(rule_set_id(rules));
  const std::string name = "perfect-scores-" + variant;
  const odds::Design& design = (*find_experiment(variant_of(rules).game))->design;
  if (const auto cached = read_scores(design, cache.get(name).value_or("")); !cached.empty()) {
    return odds::percentile(cached, score);
  }
  const odds::Batch batch{{&design, *Seed::parse("percentiles"), variant}, 0, perfect_games};
  const auto* const tally = resources.get<odds::Tally>(
      {Resource::Origin::Job, jobs::quietly(batch.request())},
      [&](std::string_view bytes) { return odds::Tally::from_bytes(design, bytes); });
  if (tally == nullptr) return std::nullopt;
  std::string text;
  for (const std::int64_t count : tally->counters[yahtzee::Scores]) text += concat(count, ' ');
  cache.set(name, std::move(text));
  return odds::percentile(tally->counters[yahtzee::Scores], score);
}

Resource perfect_boxes_run(yahtzee::RuleSet rules) {
  return {Resource::Origin::Job, perfect_boxes_request(rules)};
}

std::optional<BoxTotals> perfect_boxes(Cache& cache, Resources& resources, yahtzee::RuleSet rules) {
  const std::string name = concat("perfect-boxes-", rule_set_id(rules));
  if (const auto cached = BoxTotals::from_text(cache.get(name).value_or(""))) return *cached;
  const auto* const totals =
      resources.get<BoxTotals>(perfect_boxes_run(rules), BoxTotals::from_text);
  if (totals == nullptr) return std::nullopt;
  cache.set(name, totals->to_text());
  return *totals;
}

}  // namespace chance::app
