#include "ui/screens/odds/figures.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/text.hpp"
#include "odds/report.hpp"
#include "odds/statistics.hpp"

namespace chance::ui {
namespace {

using odds::Experiment;
using odds::Measure;
using odds::Row;
using odds::Tally;
using Style = Series::Style;
using Unit = Axis::Unit;

constexpr Colour band_colour = colour::mint.faded(0.4F);

constexpr std::array<ExperimentText, odds::experiment_ids.size()> texts = {{
    {"Dice", "Five dice", "roll",
     "The exact chances come from counting every possible roll. Luck keeps a result inside its "
     "band at least 19 times in 20, and a hundred times the rolls make the band ten times "
     "narrower. Rare results take the longest to settle.",
     1'000'000},
    {"Shuffles", "Shuffles", "shuffle",
     "A fair shuffle sends every card to every place equally often, so its map fades to one "
     "colour. The off-by-one version (j < i) never leaves a card where it was, which draws a dark "
     "diagonal. Swapping with any card sounds fairer still, yet a pattern appears and stays.",
     1'000'000},
    {"Lottery", "St. Petersburg", "game",
     "The first 1 comes on flip n with chance 2⁻ⁿ, a straight line on this scale. The classic "
     "game pays 2ⁿ for it, so every flip adds 1 to the expected prize, without end. The mean "
     "therefore never settles: it sags until a rare long game throws it up again.",
     1'000'000},
    {"War", "War", "game",
     "Most games are shorter than the mean, because a few go on and on. Nobody makes a choice in "
     "War, yet the deal matters: an ace can be lost only in a war. These figures are all "
     "estimates.",
     100'000},
    {"Yahtzee", "Perfect Yahtzee", "game",
     "Every decision here is the best one, so the whole spread is luck. The humps on the right "
     "are mostly games with one Yahtzee or more. Games that you finish are marked on the chart, "
     "but it "
     "takes many to tell skill from chance.",
     100'000},
}};

// Builds a chart's points from a measure's rows.
class Points {
 public:
  Points(Chart& chart, Measure measure) : chart_(&chart), rows_(std::move(measure.rows)) {}

  void name(std::string_view before = {}) const {
    for (const Row& row : rows_) chart_->names.push_back(concat(before, row.outcome));
  }

  void space(double first, double step) const {
    for (int index = 0; index < std::ssize(rows_); ++index) {
      chart_->positions.push_back(first + step * index);
    }
  }

  void add(const char* name, Style style, Colour colour, double (*value)(const Row&)) const {
    Series series{name, style, colour};
    for (const Row& row : rows_) series.values.push_back(value(row));
    chart_->series.push_back(std::move(series));
  }

  void add_band(const char* name, Colour colour, odds::Interval (*band)(const Row&)) const {
    Series series{name, Style::Band, colour};
    for (const Row& row : rows_) {
      const auto [low, high] = row.out_of > 0 ? band(row) : odds::Interval{no_value, no_value};
      series.values.push_back(low);
      series.upper.push_back(high);
    }
    chart_->series.push_back(std::move(series));
  }

 private:
  Chart* chart_;
  std::vector<Row> rows_;
};

double observed(const Row& row) { return row.observed(); }

double exact(const Row& row) { return row.exact.value_or(no_value); }

odds::Interval allowed(const Row& row) { return odds::chance_band(exact(row), row.out_of); }

Chart& add_chart(Figures& figures, const char* title, Axis x, Axis y) {
  Chart& chart = figures.charts.emplace_back();
  chart.id = concat("odds-chart-", figures.charts.size());
  chart.title = title;
  chart.x = std::move(x);
  chart.y = std::move(y);
  return chart;
}

void add_dice(Figures& figures, const Tally& tally) {
  Chart& shares = add_chart(figures, "How often each result comes", {"Result"},
                            {"Share of rolls", Unit::Percent});
  shares.categories = true;
  const Points points(shares, odds::roll_results(tally));
  points.name();
  points.add_band("95% band", band_colour, allowed);
  points.add("Observed", Style::Bars, colour::gold, observed);
  points.add("Exact", Style::Ticks, colour::text, exact);

  // The same again, with each result measured against its own exact chance.
  Chart close = shares;
  close.id += "-close";
  close.title = "The same, close up";
  close.y = {.title = "Observed ÷ exact", .unit = Unit::Percent, .least = 0.99, .most = 1.01};
  close.series[1].style = Style::Dots;
  for (Series& series : close.series) {
    for (std::size_t index = 0; index < series.values.size(); ++index) {
      const double chance = shares.series[2].values[index];
      series.values[index] /= chance;
      if (series.style == Style::Band) series.upper[index] /= chance;
    }
  }
  figures.charts.push_back(std::move(close));
}

void add_shuffles(Figures& figures, const Tally& tally) {
  constexpr double fair = 1.0 / deck_size;
  for (const odds::Shuffle kind : odds::shuffle_kinds) {
    HeatMap& map = figures.maps.emplace_back();
    map.id = concat("odds-", odds::id_of(kind));
    map.title = odds::name_of(kind);
    map.x.title = "Place after";
    map.y.title = "Place before";
    map.value = {"Share of shuffles", Unit::Percent};
    map.expected = fair;
    map.spread = 0.4 * fair;
    for (int card = 0; card < deck_size; ++card) {
      map.row_names.push_back(concat(card_name(Card::from_index(card)), ", from ", card + 1));
    }
    for (const std::int64_t count : tally.landings(kind)) {
      map.values.push_back(static_cast<double>(count) / static_cast<double>(tally.trials));
    }
  }
}

void add_lottery(Figures& figures, const Tally& tally) {
  constexpr int least_flips = 8;
  const Points flips(add_chart(figures, "When the first 1 comes", {"Flip"},
                               {"Share of games", Unit::Percent, true}),
                     odds::first_ones(tally, least_flips));
  flips.space(1, 1);
  flips.add_band("95% band", band_colour, allowed);
  flips.add("Exact, 2⁻ⁿ", Style::Line, colour::text, exact);
  flips.add("Observed", Style::Dots, colour::gold, observed);

  Chart& mean = add_chart(figures, "The classic game’s running mean",
                          {"Games played", Unit::Whole, true, 1, 10},
                          {"Mean prize", Unit::Decimal, false, 0, 10});
  const Measure means = odds::running_mean(tally);
  for (const Row& row : means.rows) {
    mean.positions.push_back(static_cast<double>(row.out_of));
    mean.names.push_back("After " + counted(row.out_of, "game"));
  }
  Points(mean, means).add("Mean prize", Style::Line, colour::gold, observed);
}

struct Bins {
  int start;
  int width;
  int count;
};

Chart& add_histogram(Figures& figures, const char* title, const char* quantity, const Tally& tally,
                     Bins bins) {
  Chart& chart =
      add_chart(figures, title, {quantity}, {"Share of games", Unit::Percent, false, 0, 0.05});
  const Points points(chart, odds::ranges(quantity, tally, bins.start, bins.width, bins.count));
  points.name(concat(quantity, ": "));
  points.space(bins.start + bins.width / 2.0, bins.width);
  points.add("Estimate", Style::Bars, colour::gold, observed);
  return chart;
}

void add_war(Figures& figures, const Tally& tally) {
  Chart& lengths = add_histogram(figures, "How long a game lasts", "Battles", tally, {0, 25, 56});
  if (tally.trials > 0) {
    const double mean = odds::summarise(tally.outcomes).mean;
    lengths.markers.push_back({.name = "Mean", .at = {mean}});
  }

  const Points wins(add_chart(figures, "What the aces are worth", {"Aces dealt"},
                              {"Chance of winning", Unit::Percent, false, 0, 1}),
                    odds::wins_by_aces(tally));
  wins.add("Estimate", Style::Bars, colour::gold, observed);
  wins.add_band("95% interval", colour::text.faded(0.4F),
                [](const Row& row) { return odds::estimate_band(row.count, row.out_of); });
}

void add_yahtzee(Figures& figures, const Tally& tally, std::span<const int> own_scores) {
  constexpr std::size_t most_marked = 50;
  constexpr Bins bins = {80, 10, 52};
  std::vector<Markers> markers;
  if (tally.trials > 0) markers.push_back({.name = "Exact mean", .at = {tally.exact_mean}});
  if (!own_scores.empty()) {
    const auto marked = own_scores.first(std::min(own_scores.size(), most_marked));
    markers.push_back({marked.size() < own_scores.size() ? "Your latest games" : "Your games",
                       Markers::Style::Dot,
                       colour::focus,
                       {marked.begin(), marked.end()}});
  }
  add_histogram(figures, "Scores under perfect play", "Score", tally, bins).markers = markers;

  Chart& beaten = add_chart(figures, "How many perfect games a score beats", {"Score"},
                            {"Share of games", Unit::Percent, false, 0, 1});
  beaten.markers = std::move(markers);
  Series& shares = beaten.series.emplace_back(Series{"Estimate"});
  for (int bin = 0; bin <= bins.count; ++bin) {
    const int score = bins.start + bin * bins.width;
    beaten.positions.push_back(score);
    shares.values.push_back(odds::percentile(tally.outcomes, score));
  }
}

}  // namespace

const ExperimentText& text_of(Experiment experiment) {
  return texts[static_cast<std::size_t>(experiment)];
}

Figures figures_of(Experiment experiment, const Tally& tally, std::span<const int> own_scores) {
  Figures figures;
  switch (experiment) {
    case Experiment::Roll: add_dice(figures, tally); break;
    case Experiment::Deck: add_shuffles(figures, tally); break;
    case Experiment::Lottery: add_lottery(figures, tally); break;
    case Experiment::War: add_war(figures, tally); break;
    case Experiment::Yahtzee: add_yahtzee(figures, tally, own_scores); break;
  }
  return figures;
}

}  // namespace chance::ui
