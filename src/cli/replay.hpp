// `chance replay`: the moves of a record, how it ended, and whether its luck matches its seed.
#pragma once

#include <string>

#include "cli/io.hpp"

namespace chance::cli {

struct ReplayArguments {
  std::string file;
  bool json = false;
};

// Luck that differs from the seed is a finding and not a refusal.
Status replay_command(const ReplayArguments& arguments, Io& io);

}  // namespace chance::cli
