// `chance simulate`: an experiment of the Odds screen, in the terminal.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "cli/io.hpp"

namespace chance::cli {

struct SimulateArguments {
  std::string game;
  std::string games;
  std::optional<std::string> seed;
  std::map<std::string, std::optional<std::string>> options;  // the experiments' own, by name
  bool json = false;
  bool csv = false;
};

Status simulate_command(const SimulateArguments& arguments, Io& io);

}  // namespace chance::cli
