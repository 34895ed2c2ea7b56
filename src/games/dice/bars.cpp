// Choosing and naming the ranges.
#include "games/dice/bars.hpp"

#include <array>

#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "games/dice/distribution.hpp"

namespace chance::dice {
namespace {

int multiple_at_most(int number, int step) { return number - (number % step + step) % step; }

}  // namespace

Bars::Bars(int lowest, std::span<const double> chances)
    : lowest_(lowest),
      highest_(lowest + static_cast<int>(chances.size()) - 1),
      start_(lowest),
      count_(static_cast<int>(chances.size())) {
  if (count_ <= most) return;
  constexpr double rare = 0.0005;
  const int low = lowest_ + count_below(chances.begin(), rare);
  const int high = highest_ - count_below(chances.rbegin(), rare);
  // The last is wider than any dice need.
  constexpr std::array round_widths = {1, 2, 5, 10, 20, 25, 50, 100, 200, 250, 500, 1000, 10'000};
  for (const int width : round_widths) {
    width_ = width;
    start_ = low == lowest_ ? low : multiple_at_most(low, width);
    count_ = (high - start_) / width + 1;
    if (count_ <= most) break;
  }
}

std::string Bars::name(int first, int last) const {
  const int low = std::max(start_ + first * width_, lowest_);
  const int high = std::min(start_ + (last + 1) * width_ - 1, highest_);
  if (first == 0 && low > lowest_) return "≤" + signed_grouped(high);
  if (last == count_ - 1 && high < highest_) return "≥" + signed_grouped(low);
  if (low == high) return signed_grouped(low);
  // A dash could not be told from a minus sign.
  return low < 0 ? tr("{low} to {high}", signed_grouped(low), signed_grouped(high))
                 : concat(signed_grouped(low), "–", signed_grouped(high));
}

}  // namespace chance::dice
