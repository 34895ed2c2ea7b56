// The chance of each total of some dice.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"

namespace chance::dice {

struct Outcome {
  int value = 0;
  double chance = 0;
  double at_least = 0;  // the chance of this value or more
};

struct Distribution {
  // Only exploding dice have rarer totals. Near where doubles end, their chances lose digits.
  static constexpr double least_listed = 1e-305;

  int lowest = 0;
  std::vector<double> chances;  // of `lowest`, and of each whole number after it; some may be 0

  int highest() const { return lowest + static_cast<int>(chances.size()) - 1; }

  // The chance of a total from `least` to `most`. Any numbers will do.
  double between(int least, int most) const;
  double chance(int value) const { return between(value, value); }
  double at_least(int value) const { return between(value, highest()); }
  double at_most(int value) const { return between(lowest, value); }

  double mean() const;
  double standard_deviation() const;

  // The totals that can come, lowest first.
  std::vector<Outcome> outcomes() const;

  // For a job's answer, which never leaves the machine.
  std::string to_bytes() const;
  static Result<Distribution> from_bytes(std::string_view bytes);
};

// How many chances, from this end of a distribution, add up to less than `limit`.
int count_below(const auto& chances, double limit) {
  int count = 0;
  double sum = chances[0];
  while (sum < limit) sum += chances[++count];
  return count;
}

}  // namespace chance::dice
