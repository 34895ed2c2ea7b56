#include <algorithm>

#include "base/message.hpp"
#include "base/text.hpp"
#include "games/deck/entry.hpp"
#include "games/deck/shuffles.hpp"
#include "odds/simulation.hpp"

namespace chance::deck {
namespace {

// A row of counters for each shuffle: [card * 52 + place].
constexpr int landing_count = deck_size * deck_size;
constexpr std::array counter_sizes = {landing_count, landing_count, landing_count};
auto& landings(auto& tally, Shuffle kind) { return tally.counters[static_cast<std::size_t>(kind)]; }

constexpr std::string_view every_shuffle = "all";
constexpr std::array variants = {shuffle_ids[0], shuffle_ids[1], shuffle_ids[2], every_shuffle};

std::string option_purpose() { return english("The deck's shuffle"); }

constexpr odds::Design design = {
    "deck", counter_sizes, {"shuffle", "KIND", option_purpose, variants}};

std::vector<Shuffle> shuffles_of(const odds::Plan& plan) {
  std::vector<Shuffle> kinds;
  for (const Shuffle kind : shuffle_kinds) {
    if (plan.variant == id_of(kind) || plan.variant == every_shuffle) kinds.push_back(kind);
  }
  return kinds;
}

struct Trials final : odds::Simulation {
  using Simulation::Simulation;

  void step() override {
    const Cards unshuffled = new_deck();
    const std::vector<Shuffle> kinds = shuffles_of(plan());
    Cards cards;
    repeat(2000, [&](std::int64_t number) {
      for (const Shuffle kind : kinds) {
        luck().begin(number);  // so that its figures are the same with or without the others
        cards = unshuffled;
        shuffle_with(kind, cards, luck());
        const std::span counts = landings(tally(), kind);
        for (int place = 0; place < deck_size; ++place) {
          ++counts[cards[place].index() * deck_size + place];
        }
      }
    });
  }
};

// The five rarest and the five commonest of a shuffle's 2,704 landings.
odds::Measure extremes(odds::Measure measure) {
  constexpr int kept = 5;
  std::ranges::stable_sort(measure.rows, {}, &odds::Row::count);
  measure.rows.erase(measure.rows.begin() + kept, measure.rows.end() - kept);
  measure.name = english("{shuffle}: extremes", measure.name);
  return measure;
}

odds::Report report(const odds::Plan& plan, const odds::Tally& tally) {
  odds::Report found;
  for (const Shuffle kind : shuffles_of(plan)) {
    odds::Measure measure{std::string(id_of(kind)), {}};
    const std::vector<double> exact = landing_chances(kind);
    for (int cell = 0; cell < landing_count; ++cell) {
      const std::string card = card_name(Card::from_index(cell / deck_size));
      measure.rows.push_back({tr("{card} at {place}", card, cell % deck_size + 1),
                              landings(tally, kind)[cell], tally.trials, exact[cell]});
    }
    found.digest.push_back(extremes(measure));
    found.outcomes.push_back(std::move(measure));
  }
  return found;
}

std::string conclusion(const odds::Plan& plan, const odds::Tally& tally) {
  if (tally.trials < experiment.enough) return {};
  std::vector<std::string> verdicts;
  for (const Shuffle kind : shuffles_of(plan)) {
    const bool biased = unevenness(landings(tally, kind), tally.trials) > biased_from;
    verdicts.push_back(biased ? tr("{shuffle}: biased.", name_of(kind))
                              : tr("{shuffle}: no bias found.", name_of(kind)));
  }
  return join(verdicts, " ");
}

odds::Figures figures(const odds::Plan& plan, const odds::Tally& tally) {
  constexpr double fair = 1.0 / deck_size;
  odds::Figures drawn;
  for (const Shuffle kind : shuffles_of(plan)) {
    odds::HeatMap map = {.id = concat("odds-", id_of(kind)),
                         .title = std::string(name_of(kind)),
                         .x = {tr("Place after")},
                         .y = {tr("Place before")},
                         .value = {tr("Share of shuffles"), odds::Axis::Unit::Percent},
                         .expected = fair,
                         .spread = 0.4 * fair};
    for (int card = 0; card < deck_size; ++card) {
      map.row_names.push_back(
          tr("{card}, from {place}", card_name(Card::from_index(card)), card + 1));
    }
    for (const std::int64_t count : landings(tally, kind)) {
      map.values.push_back(static_cast<double>(count) / static_cast<double>(tally.trials));
    }
    drawn.maps.push_back(std::move(map));
  }
  return drawn;
}

}  // namespace

constexpr jobs::Kind trials_job = odds::trials_kind<Trials, design>;

constexpr odds::Experiment experiment = {
    .design = design,
    .tab = msg("Shuffles"),
    .title = msg("Shuffles"),
    .trial = odds::TrialKind::Shuffle,
    .question =
        msg("Each shuffle swaps every card i with a random card j. The first picks j up to i, the "
            "second below i, and the third anywhere. Which are fair?"),
    .what_to_notice = msg(
        "A fair shuffle sends every card to every place equally often, so its map fades to one "
        "colour. The off-by-one version (j < i) never leaves a card where it was, which draws a "
        "dark diagonal. Swapping with any card sounds fairer still, yet a pattern appears and "
        "stays."),
    .longest_run = 1'000'000,
    .page_variant = every_shuffle,
    .leads = true,
    .report = report,
    .conclusion = conclusion,
    .figures = figures};

}  // namespace chance::deck
