// The lottery in the registry.
#pragma once

#include "games/lottery/lottery.hpp"
#include "play/game_entry.hpp"

namespace chance::lottery {

const GameEntry& entry();

}  // namespace chance::lottery
