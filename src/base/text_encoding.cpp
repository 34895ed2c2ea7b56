// Byte-order marks and UTF-16.
#include "base/text_encoding.hpp"

#include <utf8/unchecked.h>

#include <algorithm>
#include <iterator>
#include <string_view>

#include "base/message.hpp"

namespace chance {
namespace {

Error bad_text(std::ptrdiff_t lines_before, std::string_view encoding) {
  return refuse("Line {number} is not {encoding} text. Save the file as UTF-8.", lines_before + 1,
                encoding);
}

Result<std::string> from_utf16(std::string_view bytes, bool big_endian) {
  if (bytes.size() % 2 != 0) return refuse("The UTF-16 text ends in half a character.");
  std::u16string units(bytes.size() / 2, 0);
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    const unsigned shift = (i % 2 == 0) == big_endian ? 8 : 0;
    units[i / 2] |= static_cast<char16_t>(static_cast<unsigned char>(bytes[i]) << shift);
  }
  std::string text;
  utf8::unchecked::utf16to8(units.begin(), units.end(), std::back_inserter(text));

  // Half a surrogate pair does not survive the way back.
  std::u16string back;
  utf8::unchecked::utf8to16(text.begin(), utf8::find_invalid(text.begin(), text.end()),
                            std::back_inserter(back));
  const auto fault = std::ranges::mismatch(units, back).in1;
  if (fault != units.end()) return bad_text(std::count(units.begin(), fault, u'\n'), "UTF-16");
  return text;
}

Result<std::string> from_utf8(std::string bytes) {
  const auto fault = utf8::find_invalid(bytes.begin(), bytes.end());
  if (fault != bytes.end()) return bad_text(std::count(bytes.begin(), fault, '\n'), "UTF-8");
  return bytes;
}

}  // namespace

Result<std::string> decode_text(std::string bytes) {
  const bool one_zero = bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0');
  const bool utf16 = one_zero || bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
  const bool big_endian = bytes.starts_with('\0') || bytes.starts_with("\xFE\xFF");
  auto text = utf16 ? from_utf16(bytes, big_endian) : from_utf8(std::move(bytes));
  if (text && utf8::starts_with_bom(*text)) text->erase(0, std::size(utf8::bom));
  return text;
}

}  // namespace chance
