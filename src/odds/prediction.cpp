#include "odds/prediction.hpp"

#include <algorithm>

#include "base/message.hpp"
#include "base/text.hpp"

namespace chance::odds {

Result<Prediction> Prediction::parse(std::string_view text) {
  if (std::ssize(text) > most_stacks || text.find_first_not_of("0123456789") != text.npos) {
    return refuse("A prediction is at most {most} digits, not {text}.", most_stacks,
                  in_quotes(text));
  }
  Prediction prediction;
  prediction.digits_ = text.substr(0, text.find_last_not_of('0') + 1);
  return prediction;
}

Prediction Prediction::with(int stack, int height) const {
  std::string digits = digits_;
  digits.resize(most_stacks, '0');
  digits[stack] = static_cast<char>('0' + std::clamp(height, 0, tallest));
  return *parse(digits);
}

std::vector<double> Prediction::shares(int bars) const {
  std::vector<double> found(bars);
  double blocks = 0;
  for (int bar = 0; bar < bars; ++bar) {
    found[bar] = height(bar / bars_to_stack(bars));
    blocks += found[bar];
  }
  if (blocks == 0) return {};
  for (double& share : found) share /= blocks;
  return found;
}

double match_with_exact(std::span<const double> shares, std::span<const Point> points) {
  double common = 0;
  for (std::size_t index = 0; index < shares.size(); ++index)
    common += std::min(shares[index], points[index].exact);
  return common;
}

}  // namespace chance::odds
