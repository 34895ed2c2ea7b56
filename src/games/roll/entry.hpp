// The table's roll in the registry.
#pragma once

#include "games/roll/roll.hpp"
#include "play/game_entry.hpp"

namespace chance::roll {

const GameEntry& entry();

// "3 4 4 3 4", a tab, "Full House".
std::string roll_text(const Dice& dice);

}  // namespace chance::roll
