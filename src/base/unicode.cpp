// UTF-8 decoding and encoding, as strict as RFC 3629.
#include "base/unicode.hpp"

#include <array>
#include <bit>

namespace chance {
namespace {

// Indexed by the length of an encoding: a smaller character has a shorter one.
constexpr std::array<char32_t, 5> least_character = {0, 0, 0x80, 0x800, 0x10000};

bool is_scalar_value(char32_t character) {
  return character <= 0x10FFFF && (character < 0xD800 || character > 0xDFFF);
}

bool is_obeyed(char32_t character) {
  const bool control = character < 0x20 || (character >= 0x7F && character <= 0x9F);
  const bool line_break_or_override = character >= 0x2028 && character <= 0x202E;
  const bool isolate = character >= 0x2066 && character <= 0x2069;
  return control || line_break_or_override || isolate;
}

}  // namespace

std::optional<char32_t> take_character(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  text.remove_prefix(1);
  if (lead < 0x80) return lead;

  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  if (length < 2 || length > 4 || text.size() < length - 1) return std::nullopt;
  char32_t character = lead & (0x7FU >> length);
  for (const char byte : text.substr(0, length - 1)) {
    const auto bits = static_cast<unsigned char>(byte);
    if ((bits & 0xC0U) != 0x80U) return std::nullopt;
    character = character << 6U | (bits & 0x3FU);
  }
  if (character < least_character[length] || !is_scalar_value(character)) return std::nullopt;
  text.remove_prefix(length - 1);
  return character;
}

void append_character(std::string& text, char32_t character) {
  unsigned length = 1;
  while (length < 4 && character >= least_character[length + 1]) ++length;
  const unsigned lead_mark = length == 1 ? 0U : 0xFF00U >> length;
  text += static_cast<char>(lead_mark | character >> (6 * (length - 1)));
  while (--length > 0) text += static_cast<char>(0x80U | (character >> (6 * (length - 1)) & 0x3FU));
}

bool is_valid_utf8(std::string_view text) {
  while (!text.empty()) {
    if (!take_character(text)) return false;
  }
  return true;
}

std::size_t count_characters(std::string_view text) {
  std::size_t count = 0;
  for (; !text.empty(); ++count) take_character(text);
  return count;
}

std::string_view first_characters(std::string_view text, std::size_t count) {
  std::string_view rest = text;
  for (; count > 0 && !rest.empty(); --count) take_character(rest);
  return text.substr(0, text.size() - rest.size());
}

std::string printable(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    const char32_t character = take_character(text).value_or(replacement_character);
    append_character(shown, is_obeyed(character) ? replacement_character : character);
  }
  return shown;
}

}  // namespace chance
