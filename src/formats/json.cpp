// Writing JSON.
#include "formats/json.hpp"

#include <nlohmann/json.hpp>

#include "base/text.hpp"

namespace chance {

std::string write_json(const Json& json, JsonStyle style) {
  const int indent = style == JsonStyle::Compact ? -1 : (style == JsonStyle::Indented ? 2 : 0);
  const std::string dumped = json.dump(indent, ' ', false, Json::error_handler_t::replace);
  std::string text;
  text.reserve(dumped.size());
  for (const char character : dumped) {
    const auto byte = static_cast<unsigned char>(character);
    // The library leaves DEL and U+0080 to U+009F as they are, and a terminal obeys those too.
    if (byte == 0x7F || (byte < 0xA0 && text.ends_with('\xC2'))) {
      if (byte != 0x7F) text.pop_back();
      constexpr std::string_view digits = "0123456789abcdef";
      text += concat("\\u00", digits[byte / 16], digits[byte % 16]);
    } else if (character != '\n' || style != JsonStyle::OneLine) {
      text += character;
    } else if (text.ends_with(',')) {
      text += ' ';
    }
  }
  return text;
}

}  // namespace chance
