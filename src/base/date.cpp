// Reading and naming dates.
#include "base/date.hpp"

#include <array>

#include "base/text.hpp"

namespace chance {
namespace {

std::string_view month_name(std::chrono::month month) {
  static constexpr std::array<std::string_view, 12> names = {
      "January", "February", "March",     "April",   "May",      "June",
      "July",    "August",   "September", "October", "November", "December"};
  return names[static_cast<unsigned>(month) - 1];
}

}  // namespace

std::optional<Date> parse_date(std::string_view text) {
  const auto year = parse_between(take_until(text, '-'), 1, 9999);
  const auto month = parse_between(take_until(text, '-'), 1, 12);
  const auto day = parse_between(text, 1, 31);
  if (!year || !month || !day) return std::nullopt;
  const auto date = std::chrono::year(*year) / *month / *day;
  return date.ok() ? std::optional(Date(date)) : std::nullopt;
}

std::string month_text(std::chrono::year_month month) {
  return concat(month_name(month.month()), ' ', static_cast<int>(month.year()));
}

std::string long_date(Date date) {
  const std::chrono::year_month_day parts(date);
  return concat(static_cast<unsigned>(parts.day()), ' ', month_text(parts.year() / parts.month()));
}

std::string short_date(Date date) {
  const std::chrono::year_month_day parts(date);
  return concat(static_cast<unsigned>(parts.day()), ' ', month_name(parts.month()).substr(0, 3));
}

}  // namespace chance
