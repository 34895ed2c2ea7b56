// `chance simulate`: an experiment of the Odds screen, in the terminal.
#pragma once

#include <optional>
#include <string>

#include "cli/io.hpp"

namespace chance::cli {

struct SimulateArguments {
  std::string game;
  std::string games;
  std::optional<std::string> seed;
  std::optional<std::string> shuffle;  // for the deck
  std::optional<std::string> down;     // for War
  std::optional<std::string> rules;    // for Yahtzee
  bool json = false;
  bool csv = false;
};

Status simulate_command(const SimulateArguments& arguments, Io& io);

}  // namespace chance::cli
