// Building and taking apart text without iostreams or std::format, which cost the page too much.
#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"

namespace chance {

// One argument of concat(): text, a character or a whole number.
class TextPiece {
 public:
  TextPiece(const char* text) : text_(text) {}
  template <std::convertible_to<std::string_view> Text>
  TextPiece(const Text& text) : text_(text) {}
  TextPiece(char character) : number_(character), kind_(Kind::Character) {}
  template <std::integral Number>
  TextPiece(Number number) : number_(static_cast<std::int64_t>(number)), kind_(Kind::Number) {}

  void append_to(std::string& text) const;

 private:
  enum class Kind : std::uint8_t { Text, Character, Number };

  std::string_view text_;
  std::int64_t number_ = 0;
  Kind kind_ = Kind::Text;
};

std::string concat_pieces(std::initializer_list<TextPiece> pieces);

// concat("Die ", 1, ": ", 4) is "Die 1: 4".
template <class... Pieces>
std::string concat(const Pieces&... pieces) {
  return concat_pieces({TextPiece(pieces)...});
}

// fixed(3.858, 1) is "3.9", in any language.
std::string fixed(double value, int decimals);

std::string join(std::span<const std::string> parts, std::string_view separator);

// The parts between any of the separators, empty ones left out.
std::vector<std::string_view> split(std::string_view text, std::string_view separators = " ");

// Removes and returns what comes before the first separator, or all of it. The separator is
// dropped.
std::string_view take_until(std::string_view& text, char separator);

// Without the spaces and other invisible characters at either end, except those that belong to the
// last visible one, as in an emoji.
std::string_view trim(std::string_view text);

std::string ascii_lower(std::string_view text);
std::string ascii_upper(std::string_view text);

// Decimal digits with an optional minus sign and nothing else; nothing if it does not fit.
std::optional<std::int64_t> parse_integer(std::string_view text);

// As parse_integer, and within [least, most].
std::optional<int> parse_between(std::string_view text, int least, int most);

// Untrusted text for a message: in quotes, cut short, and with nothing a terminal would obey.
std::string in_quotes(std::string_view text);

}  // namespace chance
