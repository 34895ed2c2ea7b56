// Writing numbers and lists.
#include "base/locale.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"

namespace chance {
namespace {

std::string list_with(std::span<const std::string> items, std::string_view last_word) {
  if (items.size() < 2) return join(items, "");
  return concat(join(items.first(items.size() - 1), ", "), ' ', last_word, ' ', items.back());
}

}  // namespace

std::string grouped(std::int64_t number) {
  std::string text = std::to_string(number);
  const std::size_t first_digit = number < 0 ? 1 : 0;
  for (std::size_t end = text.size(); end > first_digit + 3; end -= 3) text.insert(end - 3, ",");
  return text;
}

std::string decimal(double value, int decimals) { return fixed(value, decimals); }

std::string percent(double fraction, int decimals) {
  return decimal(100 * fraction, decimals) + '%';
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

std::string and_list(std::span<const std::string> items) { return list_with(items, "and"); }

std::string or_list(std::span<const std::string> items) { return list_with(items, "or"); }

}  // namespace chance
