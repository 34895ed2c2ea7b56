// Checking the options that a game is given.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "core/game.hpp"

namespace chance {

// Gives a setup its options, in the game's order and with the defaults filled in. Names and listed
// values may be in any case, and the last of a name stands.
Status set_options(const GameInfo& game, std::span<const Option> given, Setup& setup);

// For OptionInfo::read. A number is whole and at most a million either way; "5,000" is 5000.
Result<std::string> read_number_option(std::string_view text);
Result<std::string> read_yes_or_no_option(std::string_view text);

// For a refusal: "forced, free", or "none".
std::string list_choices(std::span<const std::string_view> choices);

}  // namespace chance
