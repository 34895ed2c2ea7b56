// A place in a replay, and the move that led to it in words.
#pragma once

#include <string>

#include "ui/record/replay_parts.hpp"

namespace chance::ui {

// "Ann rolls 1 6 6 1 6".
std::string describe_last_move(const Moment& moment);

}  // namespace chance::ui
