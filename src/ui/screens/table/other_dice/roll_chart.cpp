// From odds to bars.
#include "ui/screens/table/other_dice/roll_chart.hpp"

#include <algorithm>
#include <utility>

#include "base/locale.hpp"
#include "base/message.hpp"
#include "games/roll/roll.hpp"
#include "ui/screens/table/other_dice/roll_luck.hpp"

namespace chance::ui {
namespace {

constexpr int most_bars = 100;

// The least and the most total to show.
std::pair<int, int> totals_in_view(const dice::Distribution& odds, int total) {
  constexpr double unseen = 1e-4;
  int least = odds.lowest;
  int most = odds.highest();
  if (most - least < most_bars) return {least, most};
  const auto chance = [&odds](int value) { return odds.chances[value - odds.lowest]; };
  for (double tail = 0; least < total && tail + chance(least) < unseen;) tail += chance(least++);
  for (double tail = 0; most > total && tail + chance(most) < unseen;) tail += chance(most--);
  return {least, most};
}

}  // namespace

Chart totals_chart(const dice::Distribution& odds, int total) {
  const auto [least, most] = totals_in_view(odds, total);
  const int width = (most - least) / most_bars + 1;
  Chart chart{.id = "roll-odds",
              .title = tr("The chance of each total"),
              .shows_title = false,
              .x = {tr_in("of dice", "Total")},
              .y = {width == 1 ? tr_in("probability", "Chance")
                               : tr_n("Chance, for each {count} total",
                                      "Chance, for each {count} totals", width),
                    Axis::Unit::Percent}};
  Series less{tr_in("than this roll", "Less"), Series::Style::Bars, colour::mint_mark};
  Series more{tr("{total} or more", signed_grouped(total)), Series::Style::Bars, colour::gold_mark};

  // One bar starts at this roll's total, so that none lies on both sides of it.
  for (int start = total - (total - least + width - 1) / width * width; start <= most;
       start += width) {
    const int first = std::max(start, odds.lowest);
    const int last = std::min(start + width - 1, odds.highest());
    double chance = 0;
    for (int value = first; value <= last; ++value) chance += odds.chances[value - odds.lowest];
    chart.positions.push_back(start + (width - 1) / 2.0);
    chart.names.push_back(
        first == last ? signed_grouped(first)
                      : tr("{least} to {most}", signed_grouped(first), signed_grouped(last)));
    less.values.push_back(start < total ? chance : no_value);
    more.values.push_back(start < total ? no_value : chance);
  }
  chart.series = {std::move(less), std::move(more)};
  chart.markers = {{.name = tr("This roll"), .at = {static_cast<double>(total)}}};
  return chart;
}

Chart results_chart(const app::TableDice::Roll& roll) {
  const roll::Outcome rolled = roll::classify(roll::faces_of(roll.thrown));
  Chart chart{.id = "roll-odds",
              .title = tr("How often each result comes"),
              .shows_title = false,
              .x = {tr("Result")},
              .y = {tr("Share of rolls"), Axis::Unit::Percent},
              .categories = true};
  Series others{tr("Other results"), Series::Style::Bars, colour::mint_mark};
  Series ours{tr("This roll"), Series::Style::Bars, colour::gold_mark};
  Column shares{tr_in("probability", "Chance")};
  for (std::size_t index = 0; const double chance : roll::outcome_chances(roll.held)) {
    const auto outcome = static_cast<roll::Outcome>(index++);
    chart.names.push_back(concat(outcome == rolled ? "» " : "", roll::outcome_name(outcome)));
    others.values.push_back(outcome == rolled ? no_value : chance);
    ours.values.push_back(outcome == rolled ? chance : no_value);
    shares.cells.push_back(chance_text(chance));
  }
  chart.series = {std::move(others), std::move(ours)};
  chart.columns = {std::move(shares)};
  return chart;
}

}  // namespace chance::ui
