// What some trials came to. It holds only counts, so its size is fixed and tallies add up.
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

  void add(const Tally& other);

  bool operator==(const Tally&) const = default;

  std::int64_t trials = 0;
  double exact_mean = 0;                            // where only a solver knows it; otherwise 0
  std::vector<std::vector<std::int64_t>> counters;  // each experiment names its own
};

}  // namespace chance::odds
