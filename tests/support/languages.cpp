// The pseudo-language, which is worked out from the English and so needs no file.
#include "support/languages.hpp"

#include <algorithm>
#include <map>
#include <memory>

#include "base/catalogue.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "embedded_files.hpp"
#include "platform/icu/icu_conventions.hpp"

namespace chance::test {
namespace {

bool is_ascii_letter(char character) {
  return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
}

// With at least one accent. The letters that it gains are taken from `longer`.
std::string accented(std::string_view word, int& longer) {
  constexpr std::string_view vowels = "aeiouyAEIOUY";
  constexpr std::u32string_view marked = U"äéîöüýÄÉÎÖÜÝ";
  std::string text;
  for (const char letter : word) {
    const std::size_t vowel = vowels.find(letter);
    append_character(text, vowel == vowels.npos ? static_cast<char32_t>(letter) : marked[vowel]);
  }
  for (; longer > 0 || text == word; --longer) text += longer % 2 == 0 ? "ñ" : "ë";
  return text;
}

class PseudoCatalogue final : public Catalogue {
 public:
  const char* find(const char* /*context*/, const char* english) const override {
    std::string& text = known_[english];
    if (text.empty()) text = pseudo_text(english);
    return text.c_str();
  }

  const char* find_plural(const char* one, const char* many,
                          std::string_view category) const override {
    return find(nullptr, category == "one" ? one : many);
  }

  std::string_view property(std::string_view /*name*/) const override { return {}; }

 private:
  mutable std::map<std::string, std::string> known_;
};

// German's, but with no plain word for a month or for "and".
class PseudoConventions final : public Conventions {
 public:
  std::string plural_category(std::int64_t count) const override {
    return german_->plural_category(count);
  }
  std::string number(std::string_view digits, NumberStyle style) const override {
    return german_->number(digits, style);
  }
  std::string list(std::span<const std::string> items) const override {
    return concat(join(items.first(items.size() - 1), ", "), " äñd ", items.back());
  }
  std::string date(Date date, DateStyle style) const override {
    const std::string text = german_->date(date, style);
    const bool has_words = style != DateStyle::Numeric && style != DateStyle::WeekdayLetter;
    return has_words ? pseudo_text(text) : text;
  }
  std::chrono::weekday first_weekday() const override { return german_->first_weekday(); }
  bool sorts_before(std::string_view one, std::string_view other) const override {
    return german_->sorts_before(one, other);
  }
  std::string folded(std::string_view text) const override { return german_->folded(text); }
  std::vector<std::size_t> letter_sizes(std::string_view text) const override {
    return german_->letter_sizes(text);
  }

 private:
  std::unique_ptr<const Conventions> german_ = platform::icu_conventions("de");
};

}  // namespace

std::string pseudo_text(std::string_view english) {
  if (english.empty()) return {};
  constexpr int brackets = 2;
  std::string text = "[";
  int read = 0;
  int added = brackets;
  while (!english.empty()) {
    std::size_t length = std::ranges::find_if_not(english, is_ascii_letter) - english.begin();
    if (length > 0) {
      read += static_cast<int>(length);
      const int due = (read * 2 + 2) / 5 - added;
      int longer = due;
      text += accented(english.substr(0, length), longer);
      added += due - longer;
    } else {
      length = english.front() == '{' ? english.find('}') + 1 : first_characters(english, 1).size();
      read += english.front() == '{' ? 0 : 1;
      text += english.substr(0, length);
    }
    english.remove_prefix(length);
  }
  return text + ']';
}

const Language& test_language(std::string_view code) {
  static std::map<std::string, Language> languages;
  const auto [place, is_new] = languages.try_emplace(std::string(code));
  if (is_new && code == pseudo_code) {
    place->second = {place->first, std::make_unique<PseudoCatalogue>(),
                     std::make_unique<PseudoConventions>()};
  } else if (is_new) {
    place->second = {place->first,
                     read_catalogue(std::string(embedded_file(concat("languages/", code, ".mo")))),
                     platform::icu_conventions(code == english_code ? "en-GB" : code)};
    if (code == "de") place->second.csv = {';', ','};  // as on a German system
  }
  return place->second;
}

}  // namespace chance::test
