// Reading dates, and naming them: by the language's conventions, or in figures where it has none.
#include "base/date.hpp"

#include "base/language.hpp"
#include "base/text.hpp"

namespace chance {
namespace {

using DateStyle = Conventions::DateStyle;

std::string iso_date(std::chrono::year_month_day parts) {
  const auto padded = [](unsigned number, unsigned power) {
    return concat(power + number).substr(1);
  };
  return concat(padded(static_cast<int>(parts.year()), 10'000), '-',
                padded(static_cast<unsigned>(parts.month()), 100), '-',
                padded(static_cast<unsigned>(parts.day()), 100));
}

std::string date_text(Date date, DateStyle style) {
  const auto& conventions = spoken().conventions;
  return conventions ? conventions->date(date, style) : iso_date(date);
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
  return date_text(month / 1, DateStyle::Month);
}

std::string short_month_text(std::chrono::year_month month) {
  return date_text(month / 1, DateStyle::ShortMonth);
}

std::string long_date(Date date) { return date_text(date, DateStyle::Long); }

std::string short_date(Date date) { return date_text(date, DateStyle::Short); }

std::string numeric_date(Date date) {
  return spoken().code == english_code ? iso_date(date) : date_text(date, DateStyle::Numeric);
}

std::string weekday_letter(std::chrono::weekday day) {
  return date_text(Date() + (day - std::chrono::weekday(Date())), DateStyle::WeekdayLetter);
}

std::chrono::weekday first_weekday() {
  const auto& conventions = spoken().conventions;
  return conventions ? conventions->first_weekday() : std::chrono::Monday;
}

}  // namespace chance
