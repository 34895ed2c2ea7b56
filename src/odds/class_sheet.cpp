#include "odds/class_sheet.hpp"

#include <climits>
#include <optional>
#include <utility>
#include <vector>

#include "base/csv.hpp"
#include "base/locale.hpp"
#include "base/message.hpp"

namespace chance::odds {

std::string to_csv(const Pool& pool, const Measure& outcomes) {
  Csv csv;
  const auto add = [&csv](Csv::Cell name, Csv::Cell trials, const auto& figures) {
    std::vector<Csv::Cell> cells = {std::move(name), std::move(trials)};
    cells.insert(cells.end(), figures.begin(), figures.end());
    csv.row(cells);
  };
  std::vector<Csv::Cell> names;
  std::vector<double> observed;
  std::vector<double> exact;
  for (const Row& row : outcomes.rows) {
    // A total is a number to the spreadsheet, however the chart writes it.
    const std::optional<int> total = parse_grouped(row.outcome, INT_MIN, INT_MAX);
    names.push_back(total ? Csv::Cell(*total) : Csv::Cell(row.outcome));
    observed.push_back(row.observed());
    exact.push_back(*row.exact);
  }

  const std::int64_t each = pool.trials_each();
  add(tr("Pupil"), tr("Trials"), names);
  for (int pupil = 0; const Pool::Counts& row : pool.rows) add(++pupil, each, row);
  add(tr_in("of any pupil", "Fewest"), each, pool.fewest());
  add(tr_in("of any pupil", "Most"), each, pool.most());
  add(tr_in("all pupils together", "All"), pool.all.trials, pool.all.counters.front());
  add(tr("Observed"), "", observed);
  add(tr("Exact"), "", exact);
  return csv.file();
}

}  // namespace chance::odds
