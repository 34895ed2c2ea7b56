// Numbers and lists: by the language's conventions, or in English where none is spoken.
#include "base/locale.hpp"

#include <algorithm>
#include <cmath>

#include "base/language.hpp"
#include "base/message.hpp"
#include "base/text.hpp"

namespace chance {
namespace {

using NumberStyle = Conventions::NumberStyle;

// Takes the last three digits off a number, with the mark that sets them apart, if it has one.
std::string_view take_thousands(std::string_view& text) {
  constexpr std::size_t digits = 3;
  if (text.size() <= digits) return {};
  const std::string_view head = text.substr(0, text.size() - digits);
  const std::string_view tail = text.substr(head.size());
  for (const std::string_view mark : {",", ".", " ", "\u00A0", "\u202F", "'", "’"}) {
    if (!head.ends_with(mark)) continue;
    text = head.substr(0, head.size() - mark.size());
    return tail;
  }
  return {};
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

std::string signed_grouped(std::int64_t number) { return with_minus_sign(grouped(number)); }

std::optional<int> parse_grouped(std::string_view text, int least, int most) {
  text = trim(text);
  std::string sign;
  for (const std::string_view minus : {"-", "−"}) {
    if (!sign.empty() || !text.starts_with(minus)) continue;
    sign = "-";
    text.remove_prefix(minus.size());
  }
  std::string thousands;
  for (auto group = take_thousands(text); !group.empty(); group = take_thousands(text))
    thousands.insert(0, group);
  if (!thousands.empty() && (text.empty() || text.starts_with('0'))) return std::nullopt;
  return parse_between(concat(sign, text, thousands), least, most);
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

std::string chance_text(double chance) {
  constexpr double rare = 1e-6;
  if (chance >= 0.995 && chance < 1) return '>' + percent(0.99, 0);
  return chance > 0 && chance < rare ? '<' + percent(rare, 4) : percent(chance);
}

std::string with_minus_sign(const std::string& text) {
  return text.starts_with('-') ? "−" + text.substr(1) : text;
}

std::string and_list(std::span<const std::string> items) {
  if (items.size() < 2) return join(items, "");
  if (const auto& conventions = spoken().conventions) return conventions->list(items);
  return english("{others} and {last}", join(items.first(items.size() - 1), ", "), items.back());
}

bool sorts_before(std::string_view one, std::string_view other) {
  const auto& conventions = spoken().conventions;
  return conventions ? conventions->sorts_before(one, other) : one < other;
}

}  // namespace chance
