// One turn of Pig, by backward induction.
#include "games/pig/strategy.hpp"

#include <algorithm>
#include <array>
#include <cstring>

#include "base/message.hpp"
#include "base/text.hpp"

namespace chance::pig {

Result<Strategy> Strategy::from_bytes(std::string_view bytes) {
  Strategy strategy;
  if (bytes.size() != strategy.starts_.size() * sizeof(double))
    return refuse("Pig's solution is damaged.");
  std::memcpy(strategy.starts_.data(), bytes.data(), bytes.size());
  return strategy;
}

std::string Strategy::to_bytes() const {
  std::string bytes(starts_.size() * sizeof(double), '\0');
  std::memcpy(bytes.data(), starts_.data(), bytes.size());
  return bytes;
}

Chances Strategy::chances(Totals totals) const {
  const auto [own, rival, turn_total] = totals;
  const double after_a_one = 1 - at_start(rival, own);
  if (own + turn_total >= goal) return {(after_a_one + sides - 1) / sides, 1};

  // By the score that a hold would make.
  std::array<double, goal + sides> best{};
  std::fill(best.begin() + goal, best.end(), 1);
  Chances chances;
  for (int score = goal - 1; score >= own + turn_total; --score) {
    double sum = after_a_one;
    for (int face = losing_face + 1; face <= sides; ++face) sum += best[score + face];
    chances = {sum / sides, score > own ? 1 - at_start(rival, score) : 0};
    best[score] = std::max(chances.roll, chances.hold);
  }
  return chances;
}

}  // namespace chance::pig
