// An .mo file has two tables of the same length, which point to the English, in sorted order, and
// to its translations. A context comes before its English, and zeros divide plural forms.
#include "base/catalogue.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace chance {
namespace {

// Where the header has each of its numbers.
constexpr std::size_t count_at = 8;
constexpr std::size_t english_table_at = 12;
constexpr std::size_t translations_table_at = 16;
constexpr std::string_view little_endian_magic = "\xDE\x12\x04\x95";
constexpr char after_context = '\4';

bool has_only_holes_of(std::string_view text, std::string_view english) {
  for (std::size_t at = text.find('{'); at != text.npos; at = text.find('{', at + 1)) {
    const std::size_t end = text.find('}', at);
    if (end == text.npos || english.find(text.substr(at, end + 1 - at)) == text.npos) return false;
  }
  return true;
}

class CompiledCatalogue final : public Catalogue {
 public:
  explicit CompiledCatalogue(std::string bytes) : bytes_(std::move(bytes)) {}

  // Whether the file is sound.
  bool read() {
    if (!bytes_.starts_with(little_endian_magic)) return false;
    for (std::uint64_t index = 0; index < number_at(count_at); ++index) {
      const auto english = text_at(number_at(english_table_at) + 8 * index);
      const auto forms = text_at(number_at(translations_table_at) + 8 * index);
      if (!english || !forms || !has_only_holes_of(*forms, *english)) return false;
      const std::string_view key = english->substr(0, english->find('\0'));
      if (!entries_.empty() && key <= entries_.back().key) return false;
      entries_.push_back({key, *forms});
    }
    return !property("X-Plural-Categories").empty();
  }

  const char* find(const char* context, const char* english) const override {
    // The empty text is the key of the header.
    if (*english == '\0') return nullptr;
    return form(
        context != nullptr ? forms_of(concat(context, after_context, english)) : forms_of(english),
        0);
  }

  // The header says which form each category takes: "one=0 many=1 other=1". One that it does not
  // know takes the last, as "other" comes last.
  const char* find_plural(const char* one, const char* /*many*/,
                          std::string_view category) const override {
    std::string_view index;
    for (std::string_view pairs = property("X-Plural-Categories"); !pairs.empty();) {
      index = take_until(pairs, ' ');
      if (take_until(index, '=') == category) break;
    }
    constexpr int most_forms = 6;
    return form(forms_of(one), parse_between(index, 0, most_forms - 1).value_or(0));
  }

  std::string_view property(std::string_view name) const override {
    for (std::string_view header = forms_of(""); !header.empty();) {
      std::string_view line = take_until(header, '\n');
      if (take_until(line, ':') == name) return trim(line);
    }
    return {};
  }

 private:
  struct Entry {
    std::string_view key;
    std::string_view forms;  // a zero follows the last too
  };

  static const char* form(std::string_view forms, int index) {
    for (; index > 0; --index) take_until(forms, '\0');
    return forms.empty() || forms.front() == '\0' ? nullptr : &forms.front();
  }

  std::string_view forms_of(std::string_view key) const {
    const auto found = std::ranges::lower_bound(entries_, key, {}, &Entry::key);
    return found != entries_.end() && found->key == key ? found->forms : "";
  }

  // One that is not in the file is too large to be a place in it.
  std::uint64_t number_at(std::uint64_t at) const {
    if (at + 4 > bytes_.size()) return UINT32_MAX;
    std::uint64_t number = 0;
    for (std::size_t byte = 4; byte-- > 0;) {
      number =
          number << 8U | static_cast<std::uint8_t>(bytes_[static_cast<std::size_t>(at) + byte]);
    }
    return number;
  }

  // A row of a table is a length and a place.
  std::optional<std::string_view> text_at(std::uint64_t row) const {
    const std::uint64_t length = number_at(row);
    const std::uint64_t start = number_at(row + 4);
    if (start + length >= bytes_.size()) return std::nullopt;
    const std::string_view text(&bytes_[static_cast<std::size_t>(start)],
                                static_cast<std::size_t>(length));
    const bool ended = bytes_[static_cast<std::size_t>(start + length)] == '\0';
    return ended && is_valid_utf8(text) ? std::optional(text) : std::nullopt;
  }

  std::string bytes_;
  std::vector<Entry> entries_;
};

}  // namespace

std::unique_ptr<const Catalogue> read_catalogue(std::string bytes) {
  auto catalogue = std::make_unique<CompiledCatalogue>(std::move(bytes));
  if (!catalogue->read()) return nullptr;
  return catalogue;
}

}  // namespace chance
