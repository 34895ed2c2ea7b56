// The language that is spoken, which stands behind message.hpp, locale.hpp and date.hpp. Only the
// app sets one. The terminal and the jobs have none, and get English from those files themselves.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/date.hpp"

namespace chance {

// One language's translations. They are null where it has none, and last as long as it does.
class Catalogue {
 public:
  virtual ~Catalogue() = default;
  virtual const char* find(const char* context, const char* english) const = 0;
  virtual const char* find_plural(const char* one, const char* many,
                                  std::string_view category) const = 0;
  // A field of its header, such as "X-Starting-Rules"; empty if there is none.
  virtual std::string_view property(std::string_view name) const = 0;
};

// What Unicode's CLDR knows of one locale, such as de-AT: from the browser's Intl, or from ICU.
// Digits are always 0 to 9, and the calendar is the Gregorian.
class Conventions {
 public:
  enum class NumberStyle : std::uint8_t { Plain, Grouped, Percent };
  enum class DateStyle : std::uint8_t { Long, Short, Numeric, Month, ShortMonth, WeekdayLetter };

  virtual ~Conventions() = default;
  // "one", "few", "other" and so on.
  virtual std::string plural_category(std::int64_t count) const = 0;
  // `digits` is as fixed() writes it, so that every language rounds alike: "3.9" for 3.9%.
  virtual std::string number(std::string_view digits, NumberStyle style) const = 0;
  virtual std::string list(std::span<const std::string> items) const = 0;
  virtual std::string date(Date date, DateStyle style) const = 0;
  virtual std::chrono::weekday first_weekday() const = 0;
  virtual bool sorts_before(std::string_view one, std::string_view other) const = 0;

  // These are Unicode's own, and the same in every locale. The text is valid UTF-8.
  // NFKD, full case folding, and NFKD again.
  virtual std::string folded(std::string_view text) const = 0;
  // The bytes in each grapheme cluster.
  virtual std::vector<std::size_t> letter_sizes(std::string_view text) const = 0;
};

inline constexpr std::string_view english_code = "en";

// What the player's spreadsheet expects, whichever language is spoken.
struct CsvMarks {
  char separator = ',';
  char decimal = '.';
};

struct Language {
  std::string code{english_code};
  std::unique_ptr<const Catalogue> catalogue = {};  // null for English
  std::unique_ptr<const Conventions> conventions = {};
  CsvMarks csv = {};
};

// That of this thread, so that a job on another is not disturbed by a change.
const Language& spoken();
// The language must outlive all the text that it gives. Null is none.
void speak(const Language* language);

}  // namespace chance
