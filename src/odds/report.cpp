#include "odds/report.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>

#include "base/locale.hpp"
#include "base/text.hpp"

namespace chance::odds {

Measure values_seen(std::string name, Histogram counts) {
  Measure measure{std::move(name), {}};
  const std::int64_t trials = trials_in(counts);
  for (std::size_t value = 0; value < counts.size(); ++value) {
    if (counts[value] > 0) measure.rows.push_back({concat(value), counts[value], trials});
  }
  return measure;
}

Measure ranges(std::string name, Histogram counts, Bins bins) {
  Measure measure{std::move(name), {}};
  const std::int64_t trials = trials_in(counts);
  for (int bin = 0; bin < bins.count; ++bin) {
    const int low = bins.start + bin * bins.width;
    std::string outcome = concat(grouped(low), " to ", grouped(low + bins.width - 1));
    if (bin == 0) outcome = "Under " + grouped(low + bins.width);
    if (bin == bins.count - 1) outcome = grouped(low) + " or more";
    measure.rows.push_back({outcome, 0, trials});
  }
  for (int value = 0; value < std::ssize(counts); ++value) {
    const int bin = std::clamp((value - bins.start) / bins.width, 0, bins.count - 1);
    measure.rows[bin].count += counts[value];
  }
  return measure;
}

std::string mean_conclusion(Histogram counts, std::string_view unit, double exact_mean) {
  constexpr std::int64_t enough_for_margin = 30;
  const Summary summary = summarise(counts);
  return concat("Estimated mean ", fixed(summary.mean, 1),
                trials_in(counts) < enough_for_margin ? "" : " ± " + fixed(summary.margin, 1), ' ',
                unit, exact_mean > 0 ? concat(" (exact: ", fixed(exact_mean, 2), ")") : "",
                ", estimated median ", summary.median, ".");
}

// No cell needs quotes: none holds a comma, or anything that a person typed.
std::string to_csv(const Report& report) {
  const auto cell = [](std::optional<double> number) {
    std::array<char, 32> text{};
    if (number && std::isfinite(*number)) std::snprintf(text.data(), text.size(), "%.15g", *number);
    return std::string(text.data());
  };
  std::string csv = "measure,outcome,count,out_of,observed,exact\n";
  for (const auto* measures : {&report.outcomes, &report.details}) {
    for (const Measure& measure : *measures) {
      for (const Row& row : measure.rows) {
        csv += concat(measure.name, ',', row.outcome, ',', row.count, ',', row.out_of, ',',
                      cell(row.observed()), ',', cell(row.exact), '\n');
      }
    }
  }
  return csv;
}

}  // namespace chance::odds
