// Only ICU's C interface is used, which does not depend on how it was compiled. It works in UTF-16,
// and each of its calls does nothing once the status that they share is a failure.
#include "platform/icu/icu_conventions.hpp"

#include <unicode/ubrk.h>
#include <unicode/ucal.h>
#include <unicode/uchar.h>
#include <unicode/ucol.h>
#include <unicode/udat.h>
#include <unicode/udatpg.h>
#include <unicode/ulistformatter.h>
#include <unicode/uloc.h>
#include <unicode/unorm2.h>
#include <unicode/unumberformatter.h>
#include <unicode/upluralrules.h>
#include <unicode/ustring.h>
#include <unicode/utext.h>

#include <array>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace chance::platform {
namespace {

template <class Object>
using Owned = std::unique_ptr<Object, void (*)(Object*)>;

// The text that `write(buffer, capacity, status)` gives. It is first asked for the length.
template <class Text, class Write>
Text written(const Write& write) {
  UErrorCode status = U_ZERO_ERROR;
  const int length = write(nullptr, 0, &status);
  if (U_FAILURE(status) && status != U_BUFFER_OVERFLOW_ERROR) return {};
  Text text(static_cast<std::size_t>(length), 0);
  status = U_ZERO_ERROR;
  write(text.data(), length, &status);
  return text;
}

std::u16string to_utf16(const std::string& text) {
  return written<std::u16string>([&](UChar* buffer, int capacity, UErrorCode* status) {
    int length = 0;
    u_strFromUTF8WithSub(buffer, capacity, &length, text.data(), static_cast<int>(text.size()),
                         replacement_character, nullptr, status);
    return length;
  });
}

template <class Write>
std::string written_as_utf8(const Write& write) {
  const auto text = written<std::u16string>(write);
  return written<std::string>([&](char* buffer, int capacity, UErrorCode* status) {
    int length = 0;
    u_strToUTF8(buffer, capacity, &length, text.data(), static_cast<int>(text.size()), status);
    return length;
  });
}

// ICU's objects are costly to make, so each is made once, when it is first wanted.
template <class Object>
class Shelf {
 public:
  explicit Shelf(void (*close)(Object*)) : close_(close) {}

  template <class Open>
  Object* get(const std::string& key, const Open& open) const {
    auto found = made_.find(key);
    if (found == made_.end()) {
      UErrorCode status = U_ZERO_ERROR;
      found = made_.emplace(key, Owned<Object>(open(&status), close_)).first;
    }
    return found->second.get();
  }

 private:
  void (*close_)(Object*);
  mutable std::map<std::string, Owned<Object>> made_;
};

// A `write` for written(), which gives the text's NFKD.
auto decomposing(const std::u16string& text) {
  return [&text](UChar* buffer, int capacity, UErrorCode* status) {
    return unorm2_normalize(unorm2_getNFKDInstance(status), text.data(),
                            static_cast<int>(text.size()), buffer, capacity, status);
  };
}

std::string number_skeleton(std::string_view digits, Conventions::NumberStyle style) {
  using enum Conventions::NumberStyle;
  take_until(digits, '.');
  return join(std::array<std::string, 3>{style == Percent ? "percent" : "",
                                         style == Grouped ? "" : "group-off",
                                         '.' + std::string(digits.size(), '0')},
              " ");
}

class IcuConventions final : public Conventions {
 public:
  explicit IcuConventions(std::string_view tag)
      : locale_(written<std::string>([&](char* buffer, int capacity, UErrorCode* status) {
          const std::string full = concat(tag, "-u-ca-gregory-nu-latn");
          return uloc_forLanguageTag(full.c_str(), buffer, capacity, nullptr, status);
        })) {}

  std::string plural_category(std::int64_t count) const override {
    const UPluralRules* const rules =
        plurals_.get("", [&](UErrorCode* status) { return uplrules_open(locale(), status); });
    return written_as_utf8([&](UChar* buffer, int capacity, UErrorCode* status) {
      return uplrules_select(rules, static_cast<double>(count), buffer, capacity, status);
    });
  }

  std::string number(std::string_view digits, NumberStyle style) const override {
    const std::string skeleton = number_skeleton(digits, style);
    const UNumberFormatter* const formatter = numbers_.get(skeleton, [&](UErrorCode* status) {
      return unumf_openForSkeletonAndLocale(to_utf16(skeleton).c_str(), -1, locale(), status);
    });
    UErrorCode failure = U_ZERO_ERROR;
    const Owned<UFormattedNumber> result(unumf_openResult(&failure), unumf_closeResult);
    unumf_formatDecimal(formatter, std::string(digits).c_str(), -1, result.get(), &failure);
    return written_as_utf8([&](UChar* buffer, int capacity, UErrorCode* status) {
      return unumf_resultToString(result.get(), buffer, capacity, status);
    });
  }

  std::string list(std::span<const std::string> items) const override {
    const UListFormatter* const formatter =
        lists_.get("", [&](UErrorCode* status) { return ulistfmt_open(locale(), status); });
    std::vector<std::u16string> texts;
    std::vector<const UChar*> starts;
    texts.reserve(items.size());
    starts.reserve(items.size());
    for (const std::string& item : items)
      starts.push_back(texts.emplace_back(to_utf16(item)).c_str());
    return written_as_utf8([&](UChar* buffer, int capacity, UErrorCode* status) {
      return ulistfmt_format(formatter, starts.data(), nullptr, static_cast<int>(starts.size()),
                             buffer, capacity, status);
    });
  }

  std::string date(Date date, DateStyle style) const override {
    constexpr std::array skeletons = {"yMMMMd", "MMMd", "yMMdd", "yMMMM", "yMMM", "ccccc"};
    const std::string skeleton = skeletons[static_cast<std::size_t>(style)];
    const UDateFormat* const formatter = dates_.get(skeleton, [&](UErrorCode* status) {
      return udat_open(UDAT_PATTERN, UDAT_PATTERN, locale(), u"UTC", -1,
                       date_pattern(skeleton).c_str(), -1, status);
    });
    const std::chrono::duration<double, std::milli> time = date.time_since_epoch();
    return written_as_utf8([&](UChar* buffer, int capacity, UErrorCode* status) {
      return udat_format(formatter, time.count(), buffer, capacity, nullptr, status);
    });
  }

  std::chrono::weekday first_weekday() const override {
    const UCalendar* const calendar = calendars_.get("", [&](UErrorCode* status) {
      return ucal_open(u"UTC", -1, locale(), UCAL_GREGORIAN, status);
    });
    return std::chrono::weekday(ucal_getAttribute(calendar, UCAL_FIRST_DAY_OF_WEEK) - UCAL_SUNDAY);
  }

  bool sorts_before(std::string_view one, std::string_view other) const override {
    const UCollator* const collator =
        collators_.get("", [&](UErrorCode* status) { return ucol_open(locale(), status); });
    UErrorCode status = U_ZERO_ERROR;
    return ucol_strcollUTF8(collator, one.data(), static_cast<int>(one.size()), other.data(),
                            static_cast<int>(other.size()), &status) == UCOL_LESS;
  }

  std::string folded(std::string_view text) const override {
    const auto apart = written<std::u16string>(decomposing(to_utf16(std::string(text))));
    const auto caseless =
        written<std::u16string>([&](UChar* buffer, int capacity, UErrorCode* status) {
          return u_strFoldCase(buffer, capacity, apart.data(), static_cast<int>(apart.size()),
                               U_FOLD_CASE_DEFAULT, status);
        });
    return written_as_utf8(decomposing(caseless));
  }

  std::vector<std::size_t> letter_sizes(std::string_view text) const override {
    UBreakIterator* const breaks = breaks_.get(
        "", [](UErrorCode* status) { return ubrk_open(UBRK_CHARACTER, "", nullptr, 0, status); });
    UErrorCode status = U_ZERO_ERROR;
    const Owned<UText> utf8(
        utext_openUTF8(nullptr, text.data(), static_cast<std::int64_t>(text.size()), &status),
        [](UText* opened) { utext_close(opened); });
    ubrk_setUText(breaks, utf8.get(), &status);
    std::vector<std::size_t> sizes;
    int start = ubrk_first(breaks);
    for (int end = ubrk_next(breaks); end != UBRK_DONE; end = ubrk_next(breaks))
      sizes.push_back(static_cast<std::size_t>(end - std::exchange(start, end)));
    return sizes;
  }

 private:
  const char* locale() const { return locale_.c_str(); }

  std::u16string date_pattern(const std::string& skeleton) const {
    UErrorCode failure = U_ZERO_ERROR;
    const Owned<UDateTimePatternGenerator> patterns(udatpg_open(locale(), &failure), udatpg_close);
    return written<std::u16string>([&](UChar* buffer, int capacity, UErrorCode* status) {
      return udatpg_getBestPattern(patterns.get(), to_utf16(skeleton).c_str(), -1, buffer, capacity,
                                   status);
    });
  }

  std::string locale_;
  Shelf<UPluralRules> plurals_{uplrules_close};
  Shelf<UNumberFormatter> numbers_{unumf_close};
  Shelf<UListFormatter> lists_{ulistfmt_close};
  Shelf<UDateFormat> dates_{udat_close};
  Shelf<UCalendar> calendars_{ucal_close};
  Shelf<UCollator> collators_{ucol_close};
  Shelf<UBreakIterator> breaks_{ubrk_close};
};

}  // namespace

std::unique_ptr<const Conventions> icu_conventions(std::string_view locale) {
  return std::make_unique<IcuConventions>(locale);
}

}  // namespace chance::platform
