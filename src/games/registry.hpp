// The list of all games, for whatever handles a game by its id: records, links and commands.
#pragma once

#include <span>
#include <string_view>

#include "core/match.hpp"
#include "odds/experiment.hpp"
#include "play/game_entry.hpp"

namespace chance {

std::span<const GameEntry* const> all_entries();
std::vector<const Rules*> all_games();

const GameEntry& entry_of(const Rules& rules);

// The game that everyone plays with the same dice each day.
const GameInfo& daily_game();

// The game with this id, or a refusal that lists the ids there are.
Result<const Rules*> find_game(std::string_view id);

// Checks a record of any game whole, and replays it.
Result<Match> open_record(Record record);

// The experiments, in the order of the Odds screen's tabs.
std::vector<const odds::Experiment*> all_experiments();

// A game's experiment, or a refusal that lists those there are.
Result<const odds::Experiment*> find_experiment(std::string_view id);

}  // namespace chance
