// What some trials came to. It holds counts, so it does not grow with them, and tallies add up.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "odds/plan.hpp"

namespace chance::odds {

struct Tally {
  explicit Tally(const Design& design);

  // For passing between a worker and the page; not a file format.
  static Result<Tally> from_bytes(const Design& design, std::string_view bytes);
  std::string to_bytes() const;

  // Where the plan decides its size, it has no counters until those of a job are added to it.
  bool is_laid_out() const { return !counters.front().empty(); }
  void add(const Tally& other);
  // The same exact figures, and no trials.
  Tally emptied() const;

  bool operator==(const Tally&) const = default;

  std::int64_t trials = 0;
  // What only a job can work out; otherwise 0 and empty. The chances are those of `lowest` and of
  // each whole number after it.
  double exact_mean = 0;
  std::int64_t lowest = 0;
  std::vector<double> exact;
  std::vector<std::vector<std::int64_t>> counters;  // each experiment names its own
};

}  // namespace chance::odds
