// Building and taking apart text.
#include "base/text.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdio>

#include "base/letters.hpp"
#include "base/message.hpp"
#include "base/unicode.hpp"

namespace chance {
namespace {

// Joiners, selectors and tags, which change the look of the character before them.
bool is_modifier(char32_t character) {
  return character == 0x200C || character == 0x200D ||
         (character >= 0x180B && character <= 0x180F) ||
         (character >= 0xFE00 && character <= 0xFE0F) || character >= 0xE0000;
}

std::string shift_letters(std::string_view text, char from, char to) {
  std::string shifted(text);
  for (char& character : shifted) {
    if (character >= from && character < from + 26) {
      character = static_cast<char>(character - from + to);
    }
  }
  return shifted;
}

}  // namespace

void TextPiece::append_to(std::string& text) const {
  switch (kind_) {
    case Kind::Text: text += text_; break;
    case Kind::Character: text += static_cast<char>(number_); break;
    case Kind::Number: text += std::to_string(number_); break;
  }
}

std::string concat_pieces(std::initializer_list<TextPiece> pieces) {
  std::string text;
  for (const TextPiece& piece : pieces) piece.append_to(text);
  return text;
}

std::string fixed(double value, int decimals) {
  std::array<char, 400> buffer{};  // the largest double has 309 digits
  std::snprintf(buffer.data(), buffer.size(), "%.*f", decimals, value);
  const std::string_view text = buffer.data();
  const bool negative_zero = text.starts_with('-') && text.find_first_not_of("-0.") == text.npos;
  return std::string(text.substr(negative_zero ? 1 : 0));
}

std::string join(std::span<const std::string> parts, std::string_view separator) {
  std::string text;
  for (const std::string& part : parts) {
    if (&part != parts.data()) text += separator;
    text += part;
  }
  return text;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> parts;
  std::size_t start = text.find_first_not_of(separators);
  while (start != text.npos) {
    const std::size_t end = text.find_first_of(separators, start);
    parts.push_back(text.substr(start, end - start));
    start = text.find_first_not_of(separators, end);
  }
  return parts;
}

std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view taken = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(taken.size() + 1, text.size()));
  return taken;
}

std::string_view trim(std::string_view text) {
  const auto take = [](std::string_view& rest) {
    return take_character(rest).value_or(replacement_character);
  };
  for (std::string_view rest = text; !rest.empty() && is_invisible(take(rest));) text = rest;

  // Only what follows the last visible ASCII character need be decoded.
  std::size_t end = text.size();
  while (end > 0 && (text[end - 1] < '!' || text[end - 1] > '~')) --end;
  for (std::string_view rest = text.substr(end); !rest.empty();) {
    const bool follows_ink = end == text.size() - rest.size();
    const char32_t character = take(rest);
    if (!is_invisible(character) || (follows_ink && is_modifier(character))) {
      end = text.size() - rest.size();
    }
  }
  return text.substr(0, end);
}

std::string ascii_lower(std::string_view text) { return shift_letters(text, 'A', 'a'); }

std::string ascii_upper(std::string_view text) { return shift_letters(text, 'a', 'A'); }

std::optional<std::int64_t> parse_integer(std::string_view text) {
  if (text.empty()) return std::nullopt;
  std::int64_t number = 0;
  const char* const last = &text.back() + 1;
  const auto [end, failure] = std::from_chars(&text.front(), last, number);
  if (failure != std::errc{} || end != last) return std::nullopt;
  return number;
}

std::optional<int> parse_between(std::string_view text, int least, int most) {
  const auto number = parse_integer(text);
  if (!number || *number < least || *number > most) return std::nullopt;
  return static_cast<int>(*number);
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t most_characters = 40;
  const std::string_view shown = letters_within(text, most_characters);
  // Translators: the language's own quotation marks, round a name or what was typed.
  return tr("\"{text}\"", concat(printable(shown), shown.size() < text.size() ? "…" : ""));
}

}  // namespace chance
