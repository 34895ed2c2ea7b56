// The table's deck in the registries.
#pragma once

#include "games/deck/deck.hpp"
#include "odds/experiment.hpp"
#include "play/game_entry.hpp"

namespace chance::deck {

const GameEntry& entry();

std::vector<std::string> card_names(std::span<const Card> cards);

// "Queen of Hearts to the pile". It names no card that is dealt.
std::string move_text(const Move& move, const State& after);

// "49 cards left".
std::string cards_left_text(const State& state);

// For the terminal: a line for each hand.
std::string hands_text(const State& state);

// The experiment: where each card lands under the right shuffle and two wrong ones.
extern const odds::Experiment experiment;
extern const jobs::Kind trials_job;

}  // namespace chance::deck
