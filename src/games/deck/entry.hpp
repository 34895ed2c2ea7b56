// The table's deck in the registries.
#pragma once

#include "games/deck/deck.hpp"
#include "odds/experiment.hpp"
#include "play/game_entry.hpp"

namespace chance::deck {

const GameEntry& entry();

std::vector<std::string> card_names(std::span<const Card> cards);

// A line for each hand.
std::string hands_text(const State& state);

// The experiment: where each card lands under the right shuffle and two wrong ones.
extern const odds::Experiment experiment;
extern const jobs::Kind trials_job;

}  // namespace chance::deck
