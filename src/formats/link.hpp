// A whole game as a short code for the fragment of an address: the seed, the decisions and a
// checksum. Luck that the seed gives is left out and drawn again when the code is read.
#pragma once

#include <string>
#include <string_view>

#include "core/match.hpp"

namespace chance {

// Letters and digits only. It leaves out what concerns only the device that played: `id`, the
// dates, `daily`, `practice`, `imported`, `taken_back` and `own_seat`.
std::string write_link_code(const Match& match);

// Opens a record by the rules of its game, as open_record() of games/registry.hpp does.
using MatchOpener = Result<Match> (*)(Record);

// Checks the code whole and replays it.
Result<Match> read_link_code(std::string_view code, MatchOpener open);

}  // namespace chance
