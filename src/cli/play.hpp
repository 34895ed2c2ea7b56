// `chance play`: any game, move by move, through nothing but its Match and its GameEntry.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/io.hpp"
#include "cli/save_file.hpp"

namespace chance::cli {

struct PlayArguments {
  std::string game;
  std::optional<std::string> seed;
  std::optional<std::string> save;   // kept up to date; a game that is already in it is resumed
  std::vector<std::string> players;  // the people's names
  std::vector<std::string> bots;     // the bots' levels; they sit after the people
  std::vector<std::string> options;  // each NAME=VALUE
  std::optional<std::string> rules;  // short for the option rules=…
  bool real_dice = false;
};

// The new game that the arguments describe, or the one in their file.
Result<Match> start_or_resume(const PlayArguments& arguments, SaveFile& file);

// Returns when the game is over, the player quits or the input ends.
Status play_command(const PlayArguments& arguments, Io& io);

}  // namespace chance::cli
