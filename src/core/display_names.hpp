// The names of the people at one table, as they are shown.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace chance {

// Equal for names that a reader would take for the same.
std::string likeness(std::string_view name);

// Makes each name printable and unlike the others. Names that a reader would take for one, whatever
// their case, spacing and invisible characters, are numbered: "Sam 1" and "Sam 2". A name with
// nothing to see becomes its seat's: "Player 2".
std::vector<std::string> display_names(std::vector<std::string> names);

}  // namespace chance
