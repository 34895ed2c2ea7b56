// The score pad in the registry.
#pragma once

#include "play/game_entry.hpp"

namespace chance::pad {

const GameEntry& entry();

}  // namespace chance::pad
