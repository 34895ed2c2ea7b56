// Days of the calendar, with no time and no zone.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace chance {

using Date = std::chrono::sys_days;

// Reads YYYY-MM-DD; nothing if there is no such day.
std::optional<Date> parse_date(std::string_view text);

// As the player's language writes them.
std::string month_text(std::chrono::year_month month);        // "March 2026"
std::string short_month_text(std::chrono::year_month month);  // "Mar 2026"
std::string long_date(Date date);                             // "1 March 2026"
std::string short_date(Date date);                            // "1 Mar"
std::string numeric_date(Date date);  // "01.03.2026"; in every English, "2026-03-01"
std::string weekday_letter(std::chrono::weekday day);

std::chrono::weekday first_weekday();

}  // namespace chance
