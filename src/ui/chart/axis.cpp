#include "ui/chart/axis.hpp"

#include <algorithm>
#include <cmath>

#include "base/locale.hpp"
#include "base/message.hpp"

namespace chance::ui {
namespace {

using Unit = Axis::Unit;

constexpr double slack = 1e-9;  // so that 0.3 / 0.1 counts as 3

// How many decimals show the first significant digit of a number.
int decimals_of(double number) {
  return number > 0 ? -static_cast<int>(std::floor(std::log10(number) + slack)) : 0;
}

// `step` is the smallest difference that must show.
std::string tick_text(Unit unit, double value, double step) {
  const auto decimals = [step](double factor) { return std::max(decimals_of(step * factor), 0); };
  const auto scaled = [&](double factor) {
    return with_minus_sign(decimal(value * factor, decimals(factor)));
  };
  if (unit == Unit::Percent) return with_minus_sign(percent(value, decimals(100)));
  if (value == 0) return "0";
  // Translators: thousands of millions, on a chart's axis. As short as can be.
  if (step >= 1e9) return tr("{number}B", scaled(1e-9));
  // Translators: millions, on a chart's axis. As short as can be.
  if (step >= 1e6) return tr("{number}M", scaled(1e-6));
  // Translators: thousands, on a chart's axis. As short as can be.
  if (step >= 1e3) return tr("{number}k", scaled(1e-3));
  return scaled(1);
}

// The next of 1, 2, 5, 10, 20 and so on.
double next_round(double step) {
  const double leading = step * std::pow(10.0, decimals_of(step));
  return step * (std::abs(leading - 2) < 0.5 ? 2.5 : 2);
}

}  // namespace

std::string axis_text(const Axis& axis, double value) {
  if (axis.unit == Unit::Percent) {
    const int decimals = value == 0 ? 0 : decimals_of(std::abs(value) * 100) + 2;
    return with_minus_sign(percent(value, std::max(decimals, 0)));
  }
  return with_minus_sign(axis.unit == Unit::Whole ? grouped(std::llround(value))
                                                  : decimal(value, 1));
}

Scale::Scale(const Axis& axis, double least, double most, int most_ticks, bool round_ends)
    : logarithmic_(axis.logarithmic),
      least_(logarithmic_ ? std::log10(least) : least),
      most_(logarithmic_ ? std::log10(most) : most) {
  if (most_ - least_ < slack) most_ = least_ + 1;

  const double range = most_ - least_;
  double step = std::pow(10.0, -decimals_of(range) - 1);
  if (logarithmic_ || axis.unit == Unit::Whole) step = std::max(step, 1.0);
  while (range / step > most_ticks - 0.5) step = next_round(step);

  // The first and last ticks, as multiples of the step.
  double first = std::ceil(least_ / step - slack);
  double last = std::floor(most_ / step + slack);
  if (round_ends) {
    // An end moves out to the next tick if that wastes little room, or if ticks are too few.
    const auto worth = [&](double room) {
      return room < step * (1 - slack) && (room <= range / 5 || last <= first);
    };
    if (worth(least_ - (first - 1) * step)) least_ = --first * step;
    if (worth((last + 1) * step - most_)) most_ = ++last * step;
  }
  for (int index = 0; first + index <= last; ++index) {
    const double at = (first + index) * step;
    const double value = logarithmic_ ? std::pow(10.0, at) : at;
    const double finest = logarithmic_ ? value * (1 + slack) : step;
    ticks_.push_back({value, tick_text(axis.unit, value, finest)});
  }
}

float Scale::place(double value) const {
  if (logarithmic_) value = value > 0 ? std::log10(value) : least_;
  return static_cast<float>(std::clamp((value - least_) / (most_ - least_), 0.0, 1.0));
}

}  // namespace chance::ui
