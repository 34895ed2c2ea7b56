// Farkle in the registries.
#pragma once

#include "play/game_entry.hpp"

namespace chance::farkle {

const GameEntry& entry();

}  // namespace chance::farkle
