// A game in words: whose turn it is, and who won.
#pragma once

#include <string>
#include <vector>

#include "base/message.hpp"
#include "core/match.hpp"

namespace chance::app {

// Whether it is the seat of the only person at this device.
bool is_you(const Match& match, int seat);

// "Your turn" for the only person at this device; otherwise "Ann’s turn".
std::string whose_turn(const Match& match, int seat);

struct Placed {
  int seat = 0;
  int score = 0;
  int place = 0;  // from 1, and 0 for one who left; after a tie the next is left out
  bool tied = false;

  Message ordinal() const;  // "1st"
};

// The best score first, and equals in the order of their seats. Those who left come last, and those
// who never played are not in it.
std::vector<Placed> ranking(const Match& match);

// "Ann wins with 254 points!", "Ann and Ben tie with 254 points!"
std::string outcome_in_points(const Match& match);

// Whether a person at this device has come first, ahead of someone; has beaten a challenge's score;
// or has seen a game for points through alone.
bool is_cause_for_cheer(const Match& match);
// Whether people played at this device, and none of them won or tied.
bool is_loss(const Match& match);

// "You win" for the only person at this device; "Ann wins", "A tie"; alone, "254 points".
std::string result_headline(const Match& match);

// "By 52 points"; empty after equal scores, or alone.
std::string result_margin(const Match& match);

// That the game is practice or assisted; empty if it is neither.
std::string result_marks(const Record& record);

}  // namespace chance::app
