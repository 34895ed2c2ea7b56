// The moves of a line that lost to another device's. They are kept as moves, and put into words
// only to be shown.
#pragma once

#include <string>
#include <string_view>

#include "core/match.hpp"

namespace chance::app {

// The line's moves from `first` on: that index, a space, and the line's link code.
std::string write_set_aside(const Match& line, std::size_t first);

// "Ben keeps 6 6; Ben rolls 1 6 6". What an earlier release kept is in words already.
std::string describe_set_aside(std::string_view kept);

}  // namespace chance::app
