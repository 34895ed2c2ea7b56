#include "games/dice/experiment.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>

#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "games/dice/bars.hpp"
#include "games/dice/exact_odds.hpp"
#include "games/dice/notation.hpp"
#include "games/dice/odds_job.hpp"
#include "games/dice/throw.hpp"
#include "odds/prediction.hpp"
#include "odds/simulation.hpp"

namespace chance::dice {
namespace {

// Rolls by their bar, and by their total from the tally's lowest.
enum Tallied : std::uint8_t { ByBar, ByTotal };
constexpr std::array counter_sizes = {0, 0};
constexpr std::array<std::string_view, 3> examples = {two_dice, one_die, "4d6kh3"};

std::string option_purpose() { return english("The dice"); }

Result<std::string> read_variant(std::string_view text) {
  if (ascii_lower(trim(text)) == "coin") return std::string(one_coin);
  const auto expression = parse(text);
  if (!expression) return expression.error();
  return expression->text();
}

constexpr odds::Design design = {.id = experiment_id,
                                 .counter_sizes = counter_sizes,
                                 .option = {"dice", "DICE", option_purpose, examples, read_variant},
                                 .pools = true};

int lowest_of(const odds::Tally& tally) { return static_cast<int>(tally.lowest); }
Bars bars_of(const odds::Tally& tally) { return {lowest_of(tally), tally.exact}; }

// It has no counters for the totals at either end that come less than once in 10¹² rolls together,
// of which there can be tens of thousands.
odds::Tally blank_tally(const Expression& expression) {
  constexpr double negligible = 1e-12;
  const Distribution all = exact_odds(expression);
  const auto first = all.chances.begin() + count_below(all.chances.begin(), negligible);
  const auto end = all.chances.end() - count_below(all.chances.rbegin(), negligible);

  odds::Tally tally(design);
  tally.exact_mean = all.mean();
  tally.lowest = all.lowest + (first - all.chances.begin());
  tally.exact.assign(first, end);
  tally.counters[ByBar].resize(bars_of(tally).count());
  tally.counters[ByTotal].resize(tally.exact.size());
  return tally;
}

std::optional<odds::Tally> quick_tally(const odds::Plan& plan) {
  const Expression expression = expression_of(plan);
  return is_quick(expression) ? std::optional(blank_tally(expression)) : std::nullopt;
}

// So that a class, or one more run, need not work out the same odds again.
struct LatestOdds {
  Expression expression;
  odds::Tally blank;
};

const odds::Tally& shared_blank_tally(jobs::Shared& shared, const Expression& expression) {
  std::shared_ptr<LatestOdds>& latest = shared.slot<LatestOdds>();
  if (!latest || latest->expression != expression) {
    latest = std::make_shared<LatestOdds>(LatestOdds{expression, blank_tally(expression)});
  }
  return latest->blank;
}

class Trials final : public odds::Simulation {
 public:
  Trials(const odds::Batch& batch, jobs::Shared& shared)
      : Simulation(batch, shared), expression_(expression_of(batch.plan)) {
    tally() = shared_blank_tally(shared, expression_);
  }

  void step() override {
    constexpr int dice_in_step = 100'000;
    const Bars bars = bars_of(tally());
    const int lowest = lowest_of(tally());
    const int highest = lowest + static_cast<int>(tally().exact.size()) - 1;
    Throw thrown;
    repeat(dice_in_step / (expression_.count() + 1), [&](std::int64_t /*number*/) {
      throw_again(thrown, expression_, luck());
      ++tally().counters[ByBar][bars.index_of(thrown.total)];
      ++tally().counters[ByTotal][std::clamp(thrown.total, lowest, highest) - lowest];
    });
  }

 private:
  Expression expression_;
};

// The equally likely ways that the dice can fall, if they are few enough to write a chance as a
// fraction of them; else 0.
std::int64_t ways_to_fall(const Expression& expression) {
  constexpr double most = 100'000;
  double ways = 1;
  for (const Term& term : expression.terms) {
    if (term.rule == Term::Rule::Explode) return 0;
    ways *= std::pow(term.sides, term.count);
  }
  return ways <= most ? std::llround(ways) : 0;
}

odds::Measure by_total(const odds::Tally& tally) {
  odds::Measure measure{tr("total"), {}};
  for (int index = 0; index < std::ssize(tally.exact); ++index) {
    if (tally.exact[index] == 0) continue;
    measure.rows.push_back({concat(tally.lowest + index), tally.counters[ByTotal][index],
                            tally.trials, tally.exact[index]});
  }
  return measure;
}

odds::Measure by_bar(const odds::Plan& plan, const odds::Tally& tally) {
  const Bars bars = bars_of(tally);
  const std::int64_t cases = ways_to_fall(expression_of(plan));
  odds::Measure measure{tr("total"), {}};
  for (int index = 0; index < bars.count(); ++index) {
    measure.rows.push_back(
        {bars.name(index, index), tally.counters[ByBar][index], tally.trials, 0.0, cases});
  }
  for (int total = lowest_of(tally); const double chance : tally.exact) {
    *measure.rows[bars.index_of(total++)].exact += chance;
  }
  if (plan.variant == one_coin) {
    measure.name = tr_in("of a coin", "side");
    measure.rows[0].outcome = tr("Tails");
    measure.rows[1].outcome = tr("Heads");
  }
  return measure;
}

double mean_of(const odds::Tally& tally) {
  return lowest_of(tally) + odds::summarise(tally.counters[ByTotal]).mean;
}

odds::Report report(const odds::Plan& plan, const odds::Tally& tally) {
  return {.outcomes = {by_total(tally)},
          .digest = {by_bar(plan, tally)},
          .mean = mean_of(tally),
          .exact_mean = tally.exact_mean};
}

std::string conclusion(const odds::Plan& plan, const odds::Tally& tally) {
  if (plan.variant == one_coin) {
    return tr("Heads so far: {share}. The exact chance is {exact}.", percent(mean_of(tally), 1),
              percent(tally.exact_mean));
  }
  // Rounded first, since a mean of 0 may be a hair under it.
  const auto written = [](double mean) {
    return with_minus_sign(decimal(std::round(mean * 100) / 100 + 0.0, 2));
  };
  return tr("Mean so far: {mean}. The exact mean is {exact}.", written(mean_of(tally)),
            written(tally.exact_mean));
}

struct Labels {
  std::string title;
  std::string outcome;
  std::string share;
};

Labels labels_of(const odds::Plan& plan) {
  if (plan.variant == one_coin)
    return {tr("How often each side comes"), tr_in("of a coin", "Side"), tr("Share of flips")};
  if (plan.variant == one_die)
    return {tr("How often each number comes"), tr_in("on a die", "Number"), tr("Share of rolls")};
  if (plan.variant == two_dice)
    return {tr("How often each total comes"), tr("Total"), tr("Share of rolls")};
  if (expression_of(plan).is_coins()) {
    return {
        tr_n("Heads among {count} coin", "Heads among {count} coins", expression_of(plan).count()),
        tr("Heads"), tr("Share of flips")};
  }
  return {tr("Totals of {dice}", plan.variant), tr("Total"), tr("Share of rolls")};
}

std::vector<std::string> stack_names(const Bars& bars, const odds::Measure& measure) {
  const int shared = odds::Prediction::bars_to_stack(bars.count());
  std::vector<std::string> names;
  for (int first = 0; first < bars.count(); first += shared) {
    const int last = std::min(first + shared, bars.count()) - 1;
    names.push_back(first == last ? measure.rows[first].outcome : bars.name(first, last));
  }
  return names;
}

odds::Figures figures(const odds::Plan& plan, const odds::Tally& tally) {
  using Kind = odds::Trace::Kind;
  const auto [title, outcome, share] = labels_of(plan);
  const odds::Measure measure = by_bar(plan, tally);
  const odds::Figure chart = {
      .title = title,
      .x = {outcome},
      .y = {share, odds::Axis::Unit::Percent, false, 0,
            plan.variant == one_coin ? std::optional(1.0) : std::nullopt},
      .points = odds::points_of(measure),
      .traces = {{tr("Observed"), Kind::Bars}, {tr("Exact"), Kind::ExactTicks}},
      .names_points = true,
      .stacks = stack_names(bars_of(tally), measure)};
  return {.charts = {chart}, .more = {odds::tabled(title, outcome, share, measure)}};
}

const odds::Experiment& worded_for(std::string_view variant);

constexpr odds::Experiment lesson(Message title, odds::TrialKind trial, Message question,
                                  Message what_to_notice) {
  return {.design = design,
          .tab = msg("Dice"),
          .borrows_tab_of = "roll",
          .title = title,
          .trial = trial,
          .question = question,
          .what_to_notice = what_to_notice,
          .enough = 100,
          .longest_run = 1'000'000,
          .takes_prediction = true,
          .worded_for = worded_for,
          .quick_tally = quick_tally,
          .report = report,
          .conclusion = conclusion,
          .figures = figures};
}

constexpr odds::Experiment coin_lesson = lesson(
    msg("A coin"), odds::TrialKind::Flip, msg("Will heads or tails come more often?"),
    msg("Both sides are equally likely, yet they seldom come equally often. The coin does not "
        "remember, so it never makes up for a run of heads. More flips just drown that run out."));

constexpr odds::Experiment die_lesson =
    lesson(msg("One die"), odds::TrialKind::Roll, msg("Is a 6 harder to roll than the others?"),
           msg("Every number has the same chance: 1 in 6. After a few rolls some are far ahead, by "
               "luck alone. The more you roll, the more level the bars become."));

constexpr odds::Experiment two_dice_lesson = lesson(
    msg("Two dice"), odds::TrialKind::Roll, msg("Add two dice. Which totals will come most often?"),
    msg("The totals are not equally likely. Two dice can fall in 36 ways: six of them make 7, but "
        "only one makes 2. That is why the bars grow into a triangle. Grid shows all 36."));

const odds::Experiment& worded_for(std::string_view variant) {
  if (variant == one_coin) return coin_lesson;
  if (variant == one_die) return die_lesson;
  return variant == two_dice ? two_dice_lesson : experiment;
}

}  // namespace

constexpr jobs::Kind trials_job = odds::trials_kind<Trials, design>;

constexpr odds::Experiment experiment = lesson(
    msg("Any dice"), odds::TrialKind::Roll, msg("Which totals will come most often?"),
    msg("The exact chances come from counting every way that the dice can fall. A few rolls can "
        "look like anything. A hundred times the rolls bring the bars about ten times closer."));

Expression expression_of(const odds::Plan& plan) { return *parse(plan.variant); }

}  // namespace chance::dice
