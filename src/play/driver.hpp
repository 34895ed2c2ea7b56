// Who moves next, and the moves that need no person. The terminal and the screens both play by it.
#pragma once

#include "core/match.hpp"
#include "play/game_entry.hpp"

namespace chance {

enum class Mover : std::uint8_t {
  Person,  // chooses, asks for a roll, or enters real dice
  Bot,     // chooses, or asks for a roll
  Friend,  // moves on another device, so this one can only wait
  Dealer,  // the seed or the referee, for which nobody has to ask
  Nobody,  // the game is over
};

Mover next_mover(const Match& match);

// Makes the next move of a bot or of the dealer. False, with nothing changed, while a resource is
// missing. With real dice there is no seed, and a bot's random choices come from `spare_seed`.
Result<bool> play_automatic_move(Match& match, const GameEntry& game, Resources& resources,
                                 const Seed& spare_seed);

}  // namespace chance
