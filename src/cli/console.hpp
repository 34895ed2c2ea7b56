// `chance console`: the Game of Chance menu and its three games, in the assignment's own words.
#pragma once

#include <optional>
#include <string>

#include "cli/io.hpp"

namespace chance::cli {

struct ConsoleArguments {
  std::optional<std::string> seed;  // the Kth game uses SEED.K
};

// Returns when the player exits or the input ends.
Status console_command(const ConsoleArguments& arguments, Io& io);

}  // namespace chance::cli
