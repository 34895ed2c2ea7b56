// Numbers and lists: by the language's conventions, or in English where none is spoken.
#include "base/locale.hpp"

#include <algorithm>
#include <cmath>

#include "base/language.hpp"
#include "base/text.hpp"

namespace chance {
namespace {

using NumberStyle = Conventions::NumberStyle;
using ListStyle = Conventions::ListStyle;

std::string list_with(std::span<const std::string> items, ListStyle style) {
  if (items.size() < 2) return join(items, "");
  if (const auto& conventions = spoken().conventions) return conventions->list(items, style);
  return concat(join(items.first(items.size() - 1), ", "), ' ',
                style == ListStyle::And ? "and" : "or", ' ', items.back());
}

}  // namespace

std::string grouped(std::int64_t number) {
  std::string text = std::to_string(number);
  if (number >= 0 && number < 1000) return text;
  if (const auto& conventions = spoken().conventions) {
    return conventions->number(text, NumberStyle::Grouped);
  }
  const std::size_t first_digit = number < 0 ? 1 : 0;
  for (std::size_t end = text.size(); end > first_digit + 3; end -= 3) text.insert(end - 3, ",");
  return text;
}

std::string decimal(double value, int decimals) {
  const std::string digits = fixed(value, decimals);
  const auto& conventions = spoken().conventions;
  return conventions && std::isfinite(value) ? conventions->number(digits, NumberStyle::Plain)
                                             : digits;
}

std::string percent(double fraction, int decimals) {
  const std::string digits = fixed(100 * fraction, decimals);
  const auto& conventions = spoken().conventions;
  return conventions && std::isfinite(fraction) ? conventions->number(digits, NumberStyle::Percent)
                                                : digits + '%';
}

std::string percent(double fraction) {
  constexpr int most_decimals = 10;
  const double value = fraction * 100;
  const int decimals = value > 0 ? 1 - static_cast<int>(std::floor(std::log10(value))) : 0;
  return percent(fraction, std::clamp(decimals, 0, most_decimals));
}

std::string with_minus_sign(const std::string& text) {
  return text.starts_with('-') ? "−" + text.substr(1) : text;
}

std::string and_list(std::span<const std::string> items) {
  return list_with(items, ListStyle::And);
}

std::string or_list(std::span<const std::string> items) { return list_with(items, ListStyle::Or); }

bool sorts_before(std::string_view one, std::string_view other) {
  const auto& conventions = spoken().conventions;
  return conventions ? conventions->sorts_before(one, other) : one < other;
}

}  // namespace chance
