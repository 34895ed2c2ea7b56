// The names of the players at one table, as they are shown. A name that nobody chose is stored and
// sent in English, so that a player is the same on every device, and is translated only to be
// shown.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/message.hpp"

namespace chance {

// The default names, as they are stored.
std::string seat_name(int seat);               // "Player 2"
std::string bot_name(std::string_view level);  // "Easy bot", "Computer"
// Whether a bot has the name of its level: "Easy bot", or as a twin "Easy bot 2".
bool is_named_for(std::string_view name, std::string_view level);

// Translators: stands for the name of someone who answers a challenge without giving one.
inline constexpr Message friend_name = msg("The friend");

// A stored name in the player's language. One that somebody chose stays as it is.
std::string shown_name(std::string_view name);

// "Easy".
Message level_title(std::string_view level);

// Equal for names that differ only in case, encoding, spaces or the kind of apostrophe. It is only
// for comparing, and is never stored.
std::string likeness(std::string_view name);

// Makes each name printable and unlike the others. Names that a reader would take for one, whatever
// their case, spacing and invisible characters, are numbered: "Sam 1" and "Sam 2". A name with
// nothing to see becomes its seat's: "Player 2".
std::vector<std::string> display_names(std::vector<std::string> names);

}  // namespace chance
