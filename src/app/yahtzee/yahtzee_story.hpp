// A game of Yahtzee in words: the turns so far, what to do next, and who won.
#pragma once

#include <string>
#include <vector>

#include "core/match.hpp"
#include "games/yahtzee/rules/yahtzee.hpp"

namespace chance::app {

class DiceTray;

struct ScoredTurn {
  int seat = 0;
  Dice dice = {};
  yahtzee::Box box = yahtzee::Box::Ones;
  yahtzee::Award award = {};
};

// Oldest first.
std::vector<ScoredTurn> scored_turns(const Match& match);

// "Ann scored 18 in Sixes. Upper bonus: +35."
std::string turn_sentence(const Match& match, const ScoredTurn& turn);

// "2 rolls left."
std::string rolls_left_sentence(int rolls);

// "Your turn" for the only person at the table; otherwise "Ann’s turn".
std::string whose_turn(const Match& match);

// "Round 7 of 13", "Round 7 · beat 240", "Round 7 · practice".
std::string which_round(const Match& match);

// What the moves from `first` on were, for a screen reader. Of many, only the boxes are told.
std::string narrate(const Match& match, const DiceTray& tray, std::size_t first);

// What a person can do next.
std::string prompt(const Match& match, const DiceTray& tray);

struct Placed {
  int seat = 0;
  int place = 0;  // from 1; equal scores share one, and the next is left out
  bool tied = false;
};

// The highest score first; equals in the order of their seats.
std::vector<Placed> ranking(const Match& match);

// "Ann wins with 254 points!", "Ann and Ben tie with 254 points!"
std::string yahtzee_outcome(const Match& match);

// Whether a person at this device has won outright, or beaten a challenge's score.
bool is_cause_for_cheer(const Match& match);

// "You win" for the only person at this device; "Ann wins", "A tie"; alone, "254 points".
std::string result_headline(const Match& match);

// "By 52 points"; empty after a tie, or alone.
std::string result_margin(const Match& match);

// What perfect play scored from the same seed: "The coach replayed this game, …"
std::string beside_perfect_play(int score, int perfect);

}  // namespace chance::app
