// Choosing and naming the ranges.
#include "games/dice/bars.hpp"

#include <array>

#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/text.hpp"

namespace chance::dice {
namespace {

// How many chances at the start add up to less than one roll in 2,000.
int rare_totals(auto chance) {
  constexpr double rare = 0.0005;
  int count = 0;
  for (double sum = *chance; sum < rare; sum += *++chance) ++count;
  return count;
}

int multiple_at_most(int number, int step) { return number - (number % step + step) % step; }

}  // namespace

Bars::Bars(int lowest, std::span<const double> chances)
    : lowest_(lowest),
      highest_(lowest + static_cast<int>(chances.size()) - 1),
      start_(lowest),
      count_(static_cast<int>(chances.size())) {
  if (count_ <= most) return;
  const int low = lowest_ + rare_totals(chances.begin());
  const int high = highest_ - rare_totals(chances.rbegin());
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
