// Languages for the tests of the interface.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "app/app.hpp"
#include "base/language.hpp"
#include "ui/kit/node.hpp"

namespace chance::test {

// Every message in brackets, 40% longer, and with an accent in every word: "[Röll]". So a word of
// plain letters has gone round the catalogue. Its numbers are German.
inline constexpr std::string_view pseudo_code = "en-XA";
std::string pseudo_text(std::string_view english);

// The pseudo-language, or one that has a catalogue. It lasts to the end of the program.
const Language& test_language(std::string_view code);

// The texts of a frame in the pseudo-language that have a word of plain letters. Names, seeds, the
// address and what the test has `typed` are the player's own, and capitals and codes are no words.
std::vector<std::string> bare_words(const ui::Frame& frame, const app::App& app,
                                    std::string_view typed);

}  // namespace chance::test
