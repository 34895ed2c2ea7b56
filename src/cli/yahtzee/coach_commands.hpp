// Yahtzee's coach in the terminal: `chance advise` and `chance review`.
#pragma once

#include <optional>
#include <string>

#include "cli/io.hpp"

namespace chance::cli {

struct AdviseArguments {
  std::vector<std::string> dice;  // one roll, in one word or several
  std::string rolls_left;
  std::optional<std::string> open;  // boxes between commas; none for all
  std::optional<std::string> upper;
  bool yahtzee_scored = false;
  std::optional<std::string> rival_open;  // likewise, or "none"; with it, advice is for winning
  std::optional<std::string> rival_upper;
  bool rival_yahtzee_scored = false;
  std::optional<std::string> lead;
  std::string game = "yahtzee";
  std::optional<std::string> rules;
  bool json = false;
};

struct ReviewArguments {
  std::string file;
  bool json = false;
};

Status advise_command(const AdviseArguments& arguments, Io& io);
Status review_command(const ReviewArguments& arguments, Io& io);

}  // namespace chance::cli
