// Games as text for a terminal. Text may have several lines, and ends without a newline.
#pragma once

#include <string>

#include "core/match.hpp"

namespace chance::cli {

// The game's title, its players and its options.
std::string heading_text(const Match& match);

// Where any game stands; empty if there is nothing to show yet.
std::string position_text(const Match& match);

// Who has won a finished game.
std::string result_text(const Match& match);

}  // namespace chance::cli
