// Text in columns. Widths are in characters, and text that is too wide is left whole.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace chance {

inline std::string padding_for(std::string_view text, std::size_t width) {
  std::string spaces(width - std::min(width, count_characters(text)), ' ');
  return spaces;
}

inline std::string flush_left(std::string_view text, std::size_t width) {
  return concat(text, padding_for(text, width));
}

inline std::string flush_right(std::string_view text, std::size_t width) {
  return concat(padding_for(text, width), text);
}

}  // namespace chance
