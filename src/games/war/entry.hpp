// War in the registry.
#pragma once

#include "games/war/war.hpp"
#include "play/game_entry.hpp"

namespace chance::war {

const GameEntry& entry();

}  // namespace chance::war
