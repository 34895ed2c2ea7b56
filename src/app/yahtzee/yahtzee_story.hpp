// A game of Yahtzee in words: the turns so far, and what to do next.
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

// "Round 7 of 13", "Round 7 · beat 240", "Round 7 · practice".
std::string which_round(const Match& match);

// What the moves from `first` on were, for a screen reader. Of many, only the boxes are told.
std::string narrate(const Match& match, const DiceTray& tray, std::size_t first);

// What a person can do next.
std::string prompt(const Match& match, const DiceTray& tray);

// What perfect play scored from the same seed: "The coach replayed this game, …"
std::string beside_perfect_play(int score, int perfect);

}  // namespace chance::app
