// Only utfcpp's validation and its unchecked calls are used, since the checked ones throw.
#include "base/unicode.hpp"

#include <utf8/unchecked.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <span>

namespace chance {
namespace {

// clang-format off
constexpr auto invisible_ranges = std::to_array<CharacterRange>({
    {0x9, 0xD}, {0x20, 0x20}, {0x85, 0x85}, {0xA0, 0xA0}, {0xAD, 0xAD}, {0x34F, 0x34F},
    {0x61C, 0x61C}, {0x115F, 0x1160}, {0x1680, 0x1680}, {0x17B4, 0x17B5}, {0x180B, 0x180F},
    {0x2000, 0x200F}, {0x2028, 0x202F}, {0x205F, 0x206F}, {0x2800, 0x2800}, {0x3000, 0x3000},
    {0x3164, 0x3164}, {0xFE00, 0xFE0F}, {0xFEFF, 0xFEFF}, {0xFFA0, 0xFFA0}, {0xE0000, 0xE0FFF},
});
// clang-format on

bool is_obeyed(char32_t character) {
  const bool control = character < 0x20 || (character >= 0x7F && character <= 0x9F);
  const bool line_break_or_override = character >= 0x2028 && character <= 0x202E;
  const bool isolate = character >= 0x2066 && character <= 0x2069;
  return control || line_break_or_override || isolate;
}

// The length of the start of `text` that is printable ASCII or a Latin letter of two bytes. That is
// nearly all the text of a frame, each line of which is measured several times.
std::size_t latin_length(std::string_view text) {
  const char* next = text.data();
  for (const char* const end = next + text.size(); next < end; ++next) {
    if (*next >= ' ' && *next <= '~') continue;
    const bool leads = *next >= '\xC3' && *next <= '\xC9';
    if (!leads || next + 1 == end || (next[1] & 0xC0) != 0x80) break;
    ++next;
  }
  return static_cast<std::size_t>(next - text.data());
}

}  // namespace

std::optional<char32_t> take_character(std::string_view& text) {
  if (const auto byte = static_cast<unsigned char>(text.front()); byte < 0x80) {
    text.remove_prefix(1);
    return byte;
  }
  const std::string_view longest = text.substr(0, 4);
  auto next = longest.begin();
  if (utf8::find_invalid(next, longest.end()) == next) {
    text.remove_prefix(1);
    return std::nullopt;
  }
  const char32_t character = utf8::unchecked::next(next);
  text.remove_prefix(static_cast<std::size_t>(next - longest.begin()));
  return character;
}

void append_character(std::string& text, char32_t character) {
  utf8::unchecked::append(character, std::back_inserter(text));
}

bool is_among(char32_t character, std::span<const CharacterRange> ranges) {
  return std::ranges::any_of(
      ranges, [character](const CharacterRange& range) { return range.holds(character); });
}

bool is_invisible(char32_t character) {
  for (const auto& [first, last] : invisible_ranges) {  // which are in order
    if (character <= last) return character >= first;
  }
  return false;
}

bool is_valid_utf8(std::string_view text) { return utf8::is_valid(text.begin(), text.end()); }

std::size_t count_characters(std::string_view text) {
  std::size_t count = 0;
  for (; !text.empty(); ++count) take_character(text);
  return count;
}

std::string_view first_characters(std::string_view text, std::size_t count) {
  if (text.size() <= count) return text;
  std::string_view rest = text;
  for (; count > 0 && !rest.empty(); --count) take_character(rest);
  return text.substr(0, text.size() - rest.size());
}

std::string printable(std::string_view text) {
  std::string shown;
  while (true) {
    const std::size_t latin = latin_length(text);
    shown += text.substr(0, latin);
    if (latin == text.size()) return shown;
    text.remove_prefix(latin);
    const char32_t character = take_character(text).value_or(replacement_character);
    append_character(shown, is_obeyed(character) ? replacement_character : character);
  }
}

}  // namespace chance
