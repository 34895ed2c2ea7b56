// The dice that a player has marked to keep. They are no move until the player rolls on or banks,
// and until then they are the session's draft, so a reload finds them.
#pragma once

#include <vector>

#include "app/play/game_session.hpp"
#include "games/farkle/rules/farkle.hpp"

namespace chance::app {

// One for each die of the roll that waits for its keep; none at any other time.
std::vector<bool> marked_places(const GameSession& session);
void mark_places(GameSession& session, const std::vector<bool>& places);

// Keeps the marked dice and then rolls or banks, or makes the turn's first roll.
Status play_marked(GameSession& session, farkle::Move::Kind then);

// One press made two moves, so after an undo this takes back the keep too, and marks its dice.
void reopen_keep(GameSession& session);

}  // namespace chance::app
