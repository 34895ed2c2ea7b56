// A roll as a row of a table: typed, saved by a spreadsheet, or printed by `chance roll`.
#pragma once

#include <string_view>

#include "games/dice/dice.hpp"

namespace chance::cli {

// Takes what parse_dice() does, and also quoted cells, 3.0 or 3,0 for 3, spaces of any kind, and
// the name of a result after the dice.
Result<Dice> parse_dice_row(std::string_view row);

// Whether it has nothing but separators: ",,,,".
bool is_empty_row(std::string_view row);

// Whether every cell is a label, such as "Die 1" or "d1", and none could be mistyped dice.
bool is_heading_row(std::string_view row);

}  // namespace chance::cli
