// Numbers, lists and order as the player's language writes them. What is stored or sent uses
// text.hpp.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace chance {

// grouped(7776) is "7,776".
std::string grouped(std::int64_t number);
// With a true minus sign: "−1,250".
std::string signed_grouped(std::int64_t number);
// A whole number within [least, most], in digits alone or as any language writes it: "10,000",
// "−1.250". Only thousands are set apart, so "2.5" is not taken for 25.
std::optional<int> parse_grouped(std::string_view text, int least, int most);

// decimal(3.858, 1) is "3.9".
std::string decimal(double value, int decimals);

// percent(0.0386, 1) is "3.9%".
std::string percent(double fraction, int decimals);
// With at least two significant digits: "63%", "3.9%", "0.077%".
std::string percent(double fraction);
// As that, but never rounded to 100% or to a long row of zeros.
std::string chance_text(double chance);

// A written number with a true minus sign in place of its hyphen: "−3.9".
std::string with_minus_sign(const std::string& text);

std::string and_list(std::span<const std::string> items);  // "Ann, Ben and Cy"

// The order of the alphabet, in which Swedish has "Åsa" last and German has her first.
bool sorts_before(std::string_view one, std::string_view other);

}  // namespace chance
