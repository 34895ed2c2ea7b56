// Reading the clocks.
#include "platform/gl/system_clock.hpp"

#include <chrono>
#include <ctime>

#include "base/text.hpp"

namespace chance::platform {
namespace {

std::string two_digits(int number) { return concat(number < 10 ? "0" : "", number); }

}  // namespace

double SystemClock::seconds() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

std::int64_t SystemClock::unix_time() const { return std::time(nullptr); }

std::string SystemClock::local_date(std::int64_t unix_time) const {
  const auto time = static_cast<std::time_t>(unix_time);
  std::tm date{};
  localtime_r(&time, &date);
  return concat(1900 + date.tm_year, '-', two_digits(1 + date.tm_mon), '-',
                two_digits(date.tm_mday));
}

}  // namespace chance::platform
