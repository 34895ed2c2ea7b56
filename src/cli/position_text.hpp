// Games as text for a terminal. Text may have several lines, and ends without a newline.
#pragma once

#include <string>
#include <vector>

#include "core/match.hpp"
#include "games/deck/deck.hpp"
#include "games/roll/roll.hpp"

namespace chance::cli {

// "3 4 4 3 4", a tab, "Full House".
std::string roll_text(const Dice& dice);

std::vector<std::string> card_names(std::span<const Card> cards);

// A line for each hand.
std::string hands_text(const deck::State& state);

// A player's name, safe to print.
std::string name_of(const Match& match, int seat);

// The game's title, its players and its options.
std::string heading_text(const Match& match);

// Where any game stands; empty if there is nothing to show yet.
std::string position_text(const Match& match);

// Who has won a finished game.
std::string result_text(const Match& match);

}  // namespace chance::cli
