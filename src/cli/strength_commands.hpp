// How well a game can be played: `chance solve` and `chance versus`.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/io.hpp"

namespace chance::cli {

struct SolveArguments {
  std::string game = "yahtzee";
  std::optional<std::string> rules;
  bool json = false;
};

struct VersusArguments {
  std::string game;
  std::vector<std::string> bots;
  std::string games;
  std::optional<std::string> seed;
  std::optional<std::string> rules;
  bool json = false;
};

Status solve_command(const SolveArguments& arguments, Io& io);
Status versus_command(const VersusArguments& arguments, Io& io);

}  // namespace chance::cli
