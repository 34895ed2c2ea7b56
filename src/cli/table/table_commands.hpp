// The table in the terminal: `chance roll`, `chance classify` and `chance deal`.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/io.hpp"

namespace chance::cli {

struct RollArguments {
  std::optional<std::string> seed;
  std::string count = "1";
};

struct ClassifyArguments {
  std::vector<std::string> dice;  // one roll, in one word or several; none for standard input
};

struct DealArguments {
  std::optional<std::string> seed;
  std::string hands = "1";
  std::string cards = "5";
  bool json = false;
};

Status roll_command(const RollArguments& arguments, Io& io);
Status classify_command(const ClassifyArguments& arguments, Io& io);
Status deal_command(const DealArguments& arguments, Io& io);

}  // namespace chance::cli
