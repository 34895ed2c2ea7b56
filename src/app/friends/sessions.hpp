// A party's game is played in an ordinary session, which is derived from the membership. It may be
// behind while friends' turns are played back; what the player does in it becomes the membership's.
#pragma once

#include <cstdint>

#include "app/friends/membership.hpp"
#include "app/saving/saved_games.hpp"

namespace chance::app {

// Takes the player's moves, undos and draft from the session. Returns whether there was a change.
bool note_own_play(Membership& ours, const SavedGames& saves);

// Makes or mends the sessions, and gives them the moves to play back. It replaces matches, so no
// screen may be in mid-frame. Returns whether it has changed anything.
bool derive_sessions(Membership& ours, SavedGames& saves);

// The earliest game with something left to watch or to play, or else the latest, which is brought
// back if it has been tidied away. There must be a game.
GameSession& session_to_show(const Membership& ours, SavedGames& saves);

}  // namespace chance::app
