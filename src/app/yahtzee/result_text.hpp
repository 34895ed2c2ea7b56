// The result of a game of five dice, in as few words as will do.
#pragma once

#include <string>

#include "core/match.hpp"

namespace chance::app {

// Whether a person at this device has won outright, or beaten a challenge's score.
bool is_cause_for_cheer(const Match& match);

// "You win" for the only person at this device; "Ann wins", "A tie"; alone, "254 points".
std::string result_headline(const Match& match);

// "By 52 points"; empty after a tie, or alone.
std::string result_margin(const Match& match);

// "Perfect play scores 281 with these dice."
std::string beside_perfect_play(int score, int perfect);

}  // namespace chance::app
