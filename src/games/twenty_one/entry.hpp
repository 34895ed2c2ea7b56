// The game of 21 in the registry.
#pragma once

#include "games/twenty_one/twenty_one.hpp"
#include "play/game_entry.hpp"

namespace chance::twenty_one {

const GameEntry& entry();

}  // namespace chance::twenty_one
