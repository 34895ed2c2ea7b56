// The score pad's entry in the registry.
#pragma once

#include "play/game_entry.hpp"

namespace chance::yahtzee {

const GameEntry& pad_entry();

}  // namespace chance::yahtzee
