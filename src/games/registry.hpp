// The list of all games, for whatever handles a game by its id: records, links and commands.
#pragma once

#include <span>
#include <string_view>

#include "core/match.hpp"

namespace chance {

std::span<const Rules* const> all_games();

// The game with this id, or a refusal that lists the ids there are.
Result<const Rules*> find_game(std::string_view id);

// Checks a record of any game whole, and replays it.
Result<Match> open_record(Record record);

}  // namespace chance
