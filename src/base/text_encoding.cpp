// Byte-order marks and UTF-16.
#include "base/text_encoding.hpp"

#include <algorithm>
#include <string_view>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace chance {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

enum class Encoding : std::uint8_t { Utf8, Utf16Little, Utf16Big, Utf32 };

Encoding detect_encoding(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE\0\0"sv) || bytes.starts_with("\0\0\xFE\xFF"sv)) {
    return Encoding::Utf32;
  }
  if (bytes.starts_with("\xFF\xFE")) return Encoding::Utf16Little;
  if (bytes.starts_with("\xFE\xFF")) return Encoding::Utf16Big;
  if (bytes.size() < 2 || (bytes[0] == '\0') == (bytes[1] == '\0')) return Encoding::Utf8;
  return bytes[0] == '\0' ? Encoding::Utf16Big : Encoding::Utf16Little;
}

Error bad_character(std::string_view text_before, std::string_view encoding) {
  return refuse("Line ", 1 + std::count(text_before.begin(), text_before.end(), '\n'), " is not ",
                encoding, " text. Save the file as UTF-8.");
}

Result<std::string> from_utf16(std::string_view bytes, bool big_endian) {
  constexpr char32_t first_lead = 0xD800;
  constexpr char32_t first_trail = 0xDC00;
  constexpr char32_t halves = 0x400;
  if (bytes.size() % 2 != 0) return refuse("The UTF-16 text ends in half a character.");
  const auto take_unit = [&]() -> char32_t {
    if (bytes.empty()) return 0;
    const auto high = static_cast<unsigned char>(bytes[big_endian ? 0 : 1]);
    const auto low = static_cast<unsigned char>(bytes[big_endian ? 1 : 0]);
    bytes.remove_prefix(2);
    return char32_t{high} << 8U | low;
  };

  std::string text;
  text.reserve(bytes.size() / 2);
  while (!bytes.empty()) {
    char32_t character = take_unit();
    if (character - first_trail < halves) return bad_character(text, "UTF-16");
    if (character - first_lead < halves) {
      const char32_t trail = take_unit() - first_trail;
      if (trail >= halves) return bad_character(text, "UTF-16");
      character = 0x10000 + (character - first_lead) * halves + trail;
    }
    append_character(text, character);
  }
  return text;
}

Result<std::string> from_utf8(std::string bytes) {
  for (std::string_view rest = bytes; !rest.empty();) {
    if (static_cast<unsigned char>(rest.front()) < 0x80) {
      rest.remove_prefix(1);
    } else if (!take_character(rest)) {
      return bad_character(std::string_view(bytes).substr(0, bytes.size() - rest.size()), "UTF-8");
    }
  }
  return bytes;
}

}  // namespace

Result<std::string> decode_text(std::string bytes) {
  const Encoding encoding = detect_encoding(bytes);
  if (encoding == Encoding::Utf32) return refuse("The text is UTF-32. Save the file as UTF-8.");
  auto text = encoding == Encoding::Utf8 ? from_utf8(std::move(bytes))
                                         : from_utf16(bytes, encoding == Encoding::Utf16Big);
  if (text && text->starts_with(byte_order_mark)) text->erase(0, byte_order_mark.size());
  return text;
}

}  // namespace chance
