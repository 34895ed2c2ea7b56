#include "odds/report.hpp"

#include <algorithm>

#include "base/csv.hpp"
#include "base/locale.hpp"
#include "base/message.hpp"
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
    std::string outcome = tr("{low} to {high}", grouped(low), grouped(low + bins.width - 1));
    if (bin == 0) outcome = tr("Under {number}", grouped(low + bins.width));
    if (bin == bins.count - 1) outcome = tr("{number} or more", grouped(low));
    measure.rows.push_back({outcome, 0, trials});
  }
  for (int value = 0; value < std::ssize(counts); ++value) {
    const int bin = std::clamp((value - bins.start) / bins.width, 0, bins.count - 1);
    measure.rows[bin].count += counts[value];
  }
  return measure;
}

std::string mean_conclusion(Histogram counts, MeanOf unit, double exact_mean) {
  constexpr std::int64_t enough_for_margin = 30;
  const Summary summary = summarise(counts);
  std::string mean = decimal(summary.mean, 1);
  if (trials_in(counts) >= enough_for_margin) mean += " ± " + decimal(summary.margin, 1);
  if (unit == MeanOf::Battles)
    return tr("Estimated mean {mean} battles, estimated median {median}.", mean, summary.median);
  return tr("Estimated mean {mean} points (exact: {exact}), estimated median {median}.", mean,
            decimal(exact_mean, 2), summary.median);
}

std::string to_csv(const Report& report) {
  Csv csv;
  csv.row({tr_in("CSV column", "measure"), tr_in("CSV column", "outcome"),
           tr_in("CSV column", "count"), tr_in("CSV column", "out_of"),
           tr_in("CSV column", "observed"), tr_in("CSV column", "exact")});
  for (const auto* measures : {&report.outcomes, &report.details}) {
    for (const Measure& measure : *measures) {
      for (const Row& row : measure.rows) {
        csv.row({measure.name, row.outcome, row.count, row.out_of, row.observed(), row.exact});
      }
    }
  }
  return csv.file();
}

}  // namespace chance::odds
