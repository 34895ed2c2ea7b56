// What makes a finished game one to remember. Only a game that may set a best has any of it.
#pragma once

#include <string>

#include "app/history/summary.hpp"

namespace chance::app {

// "A personal best!", "A first win against Skilled bot!", or a line of each; empty if there is
// nothing to tell. The games are People's, with each person under one name, and `game` may be among
// them or not yet.
std::string describe_feats(Summaries games, const Summary& game);

}  // namespace chance::app
