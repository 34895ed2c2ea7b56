// The texts of a link, most of them in one byte. Any text can be written, so a new game needs
// nothing here; and since links outlive releases, nothing here may ever change.
#pragma once

#include <string>
#include <string_view>

#include "formats/link_bytes.hpp"

namespace chance::link {

// No phrase starts with this number, so a list of moves can use it for "the same again".
inline constexpr std::size_t repeat_mark = 1;

// With `game`, the words that came with that game are short too.
void append_phrase(std::string& bytes, std::string_view text, std::string_view game = {});

// Reads the rest of the phrase that starts with `number`.
std::string read_phrase(ByteReader& reader, std::size_t number);

}  // namespace chance::link
