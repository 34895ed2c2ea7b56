// Asking the Conventions, and the tables that the terminal has instead.
#include "base/letters.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "base/language.hpp"
#include "base/unicode.hpp"

namespace chance {
namespace {

// clang-format off
// Latin, Greek and Cyrillic capitals whose small letters are 32 further on.
constexpr auto capitals = std::to_array<CharacterRange>({
    {'A', 'Z'}, {0xC0, 0xD6}, {0xD8, 0xDE}, {0x391, 0x3AB}, {0x410, 0x42F},
});

// Where each capital is followed by its small letter.
constexpr auto case_pairs = std::to_array<CharacterRange>({
    {0x100, 0x12F}, {0x132, 0x137}, {0x139, 0x148}, {0x14A, 0x177}, {0x179, 0x17E}, {0x218, 0x21B},
    {0x48A, 0x4BF}, {0x1E00, 0x1E95}, {0x1EA0, 0x1EFF},
});

// Characters that are no part of the one before, unless a joiner stands between them.
constexpr auto letter_ranges = std::to_array<CharacterRange>({
    {0x20, 0x2FF}, {0x370, 0x482}, {0x48A, 0x58F}, {0x5D0, 0x5F4}, {0x620, 0x64A}, {0x671, 0x6D3},
    {0x904, 0x939}, {0xE01, 0xE2E}, {0x10A0, 0x10FF}, {0x1E00, 0x1FFF}, {0x2010, 0x2027},
    {0x2100, 0x2BFF}, {0x3041, 0x3096}, {0x30A0, 0x9FFF}, {0xAC00, 0xD7A3}, {0xFFFD, 0xFFFD},
    {0x1F000, 0x1F3FA}, {0x1F400, 0x1FAFF}, {0x20000, 0x3FFFF},
});
// clang-format on

char32_t without_case(char32_t character) {
  if (CharacterRange{0x400, 0x40F}.holds(character)) return character + 80;  // Ё, Є, І and the like
  if (character == U'ς') return U'σ';
  if (is_among(character, capitals)) return character + 32;
  for (const CharacterRange& range : case_pairs) {
    if (range.holds(character)) return character + 1 - (character - range.first) % 2;
  }
  return character;
}

// A flag is two of these.
bool is_half_a_flag(char32_t character) { return character >= 0x1F1E6 && character <= 0x1F1FF; }

std::vector<std::size_t> letter_sizes_by_table(std::string_view text) {
  constexpr char32_t joiner = 0x200D;
  constexpr char32_t virama = 0x94D;
  std::vector<std::size_t> sizes;
  bool joins_next = false;
  bool flag_begun = false;
  while (!text.empty()) {
    const std::size_t left = text.size();
    const char32_t character = take_character(text).value_or(replacement_character);
    const bool ends_flag = flag_begun && is_half_a_flag(character);
    if (sizes.empty() || (is_among(character, letter_ranges) && !joins_next && !ends_flag))
      sizes.push_back(0);
    sizes.back() += left - text.size();
    joins_next = character == joiner || character == virama;
    flag_begun = is_half_a_flag(character) && !ends_flag;
  }
  return sizes;
}

std::string folded_by_table(std::string_view text) {
  std::string small;
  while (!text.empty())
    append_character(small, without_case(take_character(text).value_or(replacement_character)));
  return small;
}

std::vector<std::size_t> letter_sizes(std::string_view text) {
  const auto is_ascii = [](unsigned char byte) { return byte < 0x80; };
  const Conventions* const conventions = spoken().conventions.get();
  if (conventions == nullptr || std::ranges::all_of(text, is_ascii) || !is_valid_utf8(text))
    return letter_sizes_by_table(text);
  return conventions->letter_sizes(text);
}

}  // namespace

std::vector<std::string_view> letters_of(std::string_view text) {
  std::vector<std::string_view> letters;
  for (const std::size_t size : letter_sizes(text)) {
    letters.push_back(text.substr(0, size));
    text.remove_prefix(size);
  }
  return letters;
}

std::string_view first_letters(std::string_view text, std::size_t count) {
  std::size_t bytes = 0;
  for (const std::size_t size : letter_sizes(text)) {
    if (count-- == 0) break;
    bytes += size;
  }
  return text.substr(0, bytes);
}

std::string_view letters_within(std::string_view text, std::size_t characters) {
  const std::string_view start = first_characters(text, characters);
  if (start.size() == text.size()) return text;
  // The character after them shows whether the last letter goes on.
  const std::string_view longer = first_characters(text, characters + 1);
  const std::size_t bytes = longer.size() - letter_sizes(longer).back();
  return bytes > 0 ? text.substr(0, bytes) : start;
}

std::string folded(std::string_view text) {
  const Conventions* const conventions = spoken().conventions.get();
  if (conventions == nullptr) return folded_by_table(text);
  // A long history has few names, and on the page each question is a call into script.
  constexpr std::size_t most_kept = 4096;
  thread_local std::map<std::string, std::string> kept;
  if (kept.size() == most_kept) kept.clear();
  std::string& answer = kept[std::string(text)];
  if (answer.empty()) answer = conventions->folded(text);
  return answer;
}

}  // namespace chance
