// A game's summary in words.
#pragma once

#include <string>
#include <vector>

#include "app/summary.hpp"

namespace chance::app {

// The game's title, or its id if this release does not know it.
std::string title_of(const Summary& summary);

// How it ended: "Ann beat Skilled bot 254–198".
std::string describe_result(const Summary& summary);

// What sets it apart: "Daily", "Assisted".
std::vector<std::string> describe_marks(const Summary& summary);

}  // namespace chance::app
