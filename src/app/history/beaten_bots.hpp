// Which bots a person has beaten. Only a win that may set a best counts, so not one that had help.
// The games are People's, with each person under one name.
#pragma once

#include <string_view>
#include <vector>

#include "app/history/summary.hpp"

namespace chance::app {

// Their levels in one game, weakest first.
std::vector<std::string_view> beaten_bots(Summaries games, std::string_view game,
                                          std::string_view person);

// The strongest level that the winner of `won` had not beaten before it; otherwise empty. It may be
// among the games, or not yet.
std::string_view newly_beaten_bot(Summaries games, const Summary& won);

}  // namespace chance::app
