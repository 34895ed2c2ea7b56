// A party's game is played as an ordinary saved game. That copy may be behind the party, while
// friends' turns are played back, or ahead of it by a turn of our own that has not gone yet.
#pragma once

#include <cstdint>

#include "app/friends/membership.hpp"
#include "app/saving/saved_games.hpp"

namespace chance::app {

// Whether the saved copy of the latest game has a whole turn that has not gone.
bool has_turn_to_send(const Membership& membership, const SavedGames& saves);

// Adds to the party our own moves in that copy, even those of half a turn. Returns whether there
// were any.
bool take_own_moves(Party& party, const SavedGames& saves);

// Makes or mends the saved copies, and gives them the moves to play back. It replaces matches, so
// no screen may be in mid-frame. Returns whether it has changed anything.
bool update_saved_copies(Membership& membership, SavedGames& saves, std::int64_t now);

// The earliest game with something left to watch or to play, or else the latest, which is brought
// back if it has been tidied away. There must be a game.
GameSession& copy_to_show(const Membership& membership, SavedGames& saves);

}  // namespace chance::app
