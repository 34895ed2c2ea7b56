// UTF-8, the one encoding inside the program.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace chance {

inline constexpr char32_t replacement_character = U'\uFFFD';

// Removes the first character of non-empty `text` and returns it. For bytes that are not UTF-8 it
// removes one byte and returns nothing.
std::optional<char32_t> take_character(std::string_view& text);

void append_character(std::string& text, char32_t character);

struct CharacterRange {
  char32_t first;
  char32_t last;

  bool holds(char32_t character) const { return character >= first && character <= last; }
};

bool is_among(char32_t character, std::span<const CharacterRange> ranges);

// Spaces of every kind, fillers, joiners, selectors and tags: what leaves no ink.
bool is_invisible(char32_t character);

bool is_valid_utf8(std::string_view text);

// Counts code points; a bad byte counts as one.
std::size_t count_characters(std::string_view text);

std::string_view first_characters(std::string_view text, std::size_t count);

// The text with bad bytes, control characters and direction overrides replaced by U+FFFD, so that
// a terminal shows it and does not obey it.
std::string printable(std::string_view text);

}  // namespace chance
