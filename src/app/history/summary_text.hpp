// A game's summary in words.
#pragma once

#include <string>
#include <vector>

#include "app/history/summary.hpp"

namespace chance::app {

// The game's title, or its id if this release does not know it.
std::string title_of(const Summary& summary);

// How a game ended, in two parts, since names may be shortened to fit but a score may not.
struct ResultText {
  std::string words;       // "Ann beat Skilled bot"
  std::string score = {};  // "254–198", and all after it; empty in a game without points

  std::string sentence() const { return score.empty() ? words : words + ' ' + score; }
};

ResultText describe_result(const Summary& summary);

// Who is playing a game that is not over, and their scores in the same order.
ResultText describe_scores(const Summary& summary);

// What sets it apart: "Daily", "Assisted".
std::vector<std::string> describe_marks(const Summary& summary);

}  // namespace chance::app
