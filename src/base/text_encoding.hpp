// Turns the bytes of a file into UTF-8, however an editor or a shell saved them.
#pragma once

#include <string>

#include "base/result.hpp"

namespace chance {

// Takes UTF-8 or UTF-16 in either byte order, with or without a byte-order mark, which is dropped.
// Without a mark, UTF-16 is known by the zero byte of its first character, as in any JSON text.
Result<std::string> decode_text(std::string bytes);

}  // namespace chance
