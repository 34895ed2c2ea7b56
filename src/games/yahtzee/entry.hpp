// The games of five dice in the registry.
#pragma once

#include "games/yahtzee/rules/yahtzee.hpp"
#include "games/yahtzee/solver/strategy.hpp"
#include "play/game_entry.hpp"

namespace chance::yahtzee {

// For each game up to game_count.
const GameEntry& entry(std::size_t game);

Resource solved_strategy(RuleSet rules);

// Null until the game is solved, which the first call sets going.
const Strategy* load_strategy(Resources& resources, RuleSet rules);

// A bot's move on a Player turn. Nothing while it waits for the strategy, or for its turn's plan.
std::optional<Move> bot_move(const State& state, std::string_view level, Resources& resources);

}  // namespace chance::yahtzee
