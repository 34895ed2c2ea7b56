// The table's deck in the registry.
#pragma once

#include "games/deck/deck.hpp"
#include "play/game_entry.hpp"

namespace chance::deck {

const GameEntry& entry();

std::vector<std::string> card_names(std::span<const Card> cards);

// A line for each hand.
std::string hands_text(const State& state);

}  // namespace chance::deck
