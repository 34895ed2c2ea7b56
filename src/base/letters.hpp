// Text in what a reader takes for letters: each with its accents, and an emoji whole. The answers
// are Unicode's, through the Conventions. The terminal has none, and knows the commoner scripts.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace chance {

std::vector<std::string_view> letters_of(std::string_view text);

std::string_view first_letters(std::string_view text, std::size_t count);

// As many whole letters as have at most this many characters between them.
std::string_view letters_within(std::string_view text, std::size_t characters);

// Without case, and with accents apart from their letters. The text must be valid UTF-8.
std::string folded(std::string_view text);

}  // namespace chance
