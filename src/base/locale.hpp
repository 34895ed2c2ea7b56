// Numbers, lists and order as the player's language writes them. What is stored or sent uses
// text.hpp.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace chance {

// grouped(7776) is "7,776".
std::string grouped(std::int64_t number);

// decimal(3.858, 1) is "3.9".
std::string decimal(double value, int decimals);

// percent(0.0386, 1) is "3.9%".
std::string percent(double fraction, int decimals);
// With at least two significant digits: "63%", "3.9%", "0.077%".
std::string percent(double fraction);

// A written number with a true minus sign in place of its hyphen: "−3.9".
std::string with_minus_sign(const std::string& text);

std::string and_list(std::span<const std::string> items);  // "Ann, Ben and Cy"
std::string or_list(std::span<const std::string> items);   // "Ann, Ben or Cy"

// The order of the alphabet, in which Swedish has "Åsa" last and German has her first.
bool sorts_before(std::string_view one, std::string_view other);

}  // namespace chance
