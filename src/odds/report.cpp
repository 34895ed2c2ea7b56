// Each experiment's measures, its conclusion and its CSV.
#include "odds/report.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "core/json.hpp"
#include "games/roll/roll.hpp"
#include "odds/statistics.hpp"

namespace chance::odds {
namespace {

Measure values_seen(std::string name, const Tally& tally) {
  Measure measure{std::move(name), {}};
  for (std::size_t value = 0; value < tally.outcomes.size(); ++value) {
    const std::int64_t count = tally.outcomes[value];
    if (count > 0) measure.rows.push_back({concat(value), count, tally.trials});
  }
  return measure;
}

std::string roll_conclusion(const Tally& tally) {
  int inside = 0;
  for (const Row& row : roll_results(tally).rows) {
    const Interval band = chance_band(row.exact.value_or(0), tally.trials);
    if (row.observed() >= band.low && row.observed() <= band.high) ++inside;
  }
  const bool all = inside == roll::outcome_count;
  return concat(all ? "All " : concat(inside, " of the "), roll::outcome_count,
                " results are inside the band that chance allows.");
}

std::string deck_conclusion(const Plan& plan, const Tally& tally) {
  std::vector<std::string> verdicts;
  for (const Shuffle kind : shuffle_kinds) {
    if (!runs_shuffle(plan, kind)) continue;
    const bool biased = unevenness(tally.landings(kind), tally.trials) > biased_from;
    verdicts.push_back(concat(name_of(kind), biased ? ": biased." : ": no bias found."));
  }
  return join(verdicts, " ");
}

std::string lottery_conclusion(const Tally& tally) {
  const std::int64_t largest = std::int64_t{1} << summarise(tally.outcomes).most;
  return concat("The classic game has paid ", fixed(running_mean(tally).rows.back().observed(), 1),
                " a game so far; its largest prize was ", grouped(largest), ".");
}

std::string mean_conclusion(const Tally& tally, std::string_view unit) {
  constexpr std::int64_t enough_for_margin = 30;
  const Summary summary = summarise(tally.outcomes);
  return concat("Estimated mean ", fixed(summary.mean, 1),
                tally.trials < enough_for_margin ? "" : " ± " + fixed(summary.margin, 1), ' ', unit,
                tally.exact_mean > 0 ? concat(" (exact: ", fixed(tally.exact_mean, 2), ")") : "",
                ", estimated median ", summary.median, ".");
}

std::string csv_number(std::optional<double> number) {
  return number && std::isfinite(*number) ? write_json(*number) : "";
}

}  // namespace

Measure roll_results(const Tally& tally) {
  Measure measure{"result", {}};
  for (std::size_t index = 0; index < roll::outcome_count; ++index) {
    const auto outcome = static_cast<roll::Outcome>(index);
    measure.rows.push_back({std::string(roll::outcome_name(outcome)), tally.outcomes[index],
                            tally.trials, roll::probability(outcome)});
  }
  return measure;
}

Measure landings(const Tally& tally, Shuffle kind) {
  Measure measure{std::string(id_of(kind)), {}};
  const std::vector<double> exact = landing_chances(kind);
  for (int cell = 0; cell < std::ssize(exact); ++cell) {
    const std::string card = card_name(Card::from_index(cell / deck_size));
    measure.rows.push_back({concat(card, " at ", cell % deck_size + 1), tally.landings(kind)[cell],
                            tally.trials, exact[cell]});
  }
  return measure;
}

Measure first_ones(const Tally& tally, int at_least) {
  Measure measure{"flip of the first 1", {}};
  const int last = std::max(summarise(tally.outcomes).most, at_least);
  for (int flip = 1; flip <= last; ++flip) {
    measure.rows.push_back(
        {concat(flip), tally.outcomes[flip], tally.trials, std::ldexp(1.0, -flip)});
  }
  return measure;
}

Measure running_mean(const Tally& tally) {
  Measure measure{"mean prize after games", {}};
  std::int64_t paid = 0;
  std::int64_t games = 0;
  for (int stage = 0; games < tally.trials; ++stage) {
    paid += tally.payouts()[stage];
    games = std::min(stage_end(stage), tally.trials);
    measure.rows.push_back({concat(games), paid, games});
  }
  return measure;
}

Measure aces_dealt(const Tally& tally) {
  Measure measure{"aces dealt", {}};
  for (int aces = 0; aces <= most_aces; ++aces) {
    measure.rows.push_back({concat(aces), tally.deals(aces), tally.trials, chance_of_aces(aces)});
  }
  return measure;
}

Measure wins_by_aces(const Tally& tally) {
  Measure measure{"wins with aces", {}};
  for (int aces = 0; aces <= most_aces; ++aces) {
    measure.rows.push_back({concat(aces), tally.wins(aces), tally.deals(aces)});
  }
  return measure;
}

Measure ranges(std::string name, const Tally& tally, int start, int width, int bins) {
  Measure measure{std::move(name), {}};
  const std::vector<std::int64_t> totals = binned(tally.outcomes, start, width, bins);
  for (int bin = 0; bin < bins; ++bin) {
    const int low = start + bin * width;
    std::string outcome = concat(grouped(low), " to ", grouped(low + width - 1));
    if (bin == 0) outcome = "Under " + grouped(low + width);
    if (bin == bins - 1) outcome = grouped(low) + " or more";
    measure.rows.push_back({outcome, totals[bin], tally.trials});
  }
  return measure;
}

std::vector<Measure> measures(const Plan& plan, const Tally& tally) {
  std::vector<Measure> all;
  switch (plan.experiment) {
    case Experiment::Roll: all.push_back(roll_results(tally)); break;
    case Experiment::Deck:
      for (const Shuffle kind : shuffle_kinds) {
        if (runs_shuffle(plan, kind)) all.push_back(landings(tally, kind));
      }
      break;
    case Experiment::Lottery:
      all.push_back(first_ones(tally));
      all.push_back(running_mean(tally));
      break;
    case Experiment::War:
      all.push_back(values_seen("battles", tally));
      all.push_back(aces_dealt(tally));
      all.push_back(wins_by_aces(tally));
      break;
    case Experiment::Yahtzee: all.push_back(values_seen("score", tally)); break;
  }
  return all;
}

std::string conclusion(const Plan& plan, const Tally& tally) {
  if (tally.trials == 0) return {};
  switch (plan.experiment) {
    case Experiment::Roll: return roll_conclusion(tally);
    case Experiment::Deck: return deck_conclusion(plan, tally);
    case Experiment::Lottery: return lottery_conclusion(tally);
    case Experiment::War: return mean_conclusion(tally, "battles");
    case Experiment::Yahtzee: break;
  }
  return mean_conclusion(tally, "points");
}

// No cell needs quotes: none holds a comma, or anything that a person typed.
std::string to_csv(const Plan& plan, const Tally& tally) {
  std::string csv = "measure,outcome,count,out_of,observed,exact\n";
  for (const Measure& measure : measures(plan, tally)) {
    for (const Row& row : measure.rows) {
      csv += concat(measure.name, ',', row.outcome, ',', row.count, ',', row.out_of, ',',
                    csv_number(row.observed()), ',', csv_number(row.exact), '\n');
    }
  }
  return csv;
}

}  // namespace chance::odds
