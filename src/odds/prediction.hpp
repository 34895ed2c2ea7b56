// What a player expects a chart to look like: a stack of blocks for each bar. Only the stacks'
// proportions count. Where the bars are too many for a finger, two share a stack.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "odds/figure.hpp"

namespace chance::odds {

class Prediction {
 public:
  static constexpr int tallest = 9;
  static constexpr int most_stacks = 12;

  static int bars_to_stack(int bars) { return (bars + most_stacks - 1) / most_stacks; }

  // A digit for each stack.
  static Result<Prediction> parse(std::string_view text);
  const std::string& text() const { return digits_; }

  bool empty() const { return digits_.empty(); }
  int height(int stack) const { return stack < std::ssize(digits_) ? digits_[stack] - '0' : 0; }
  Prediction with(int stack, int height) const;

  // The share of the trials that it gives to each bar. There are none if no bar has a block.
  std::vector<double> shares(int bars) const;

  bool operator==(const Prediction&) const = default;

 private:
  std::string digits_;  // without the zeros at its end
};

// How much of some shares lies under the points' exact chances: 1 if they are the same, and 0 if
// they have nothing in common.
double match_with_exact(std::span<const double> shares, std::span<const Point> points);

}  // namespace chance::odds
