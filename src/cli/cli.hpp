// The command line of the `chance` program.
#pragma once

#include <functional>
#include <optional>

#include "cli/io.hpp"

namespace chance::cli {

inline constexpr int exit_success = 0;
inline constexpr int exit_bad_input = 1;
inline constexpr int exit_bad_usage = 2;

// Called when there is no subcommand. Returns once the window is closed.
using OpenWindow = std::function<Status(const std::optional<Seed>&)>;

// Runs the command that the arguments name, and returns the exit status.
int run(int argc, const char* const* argv, Io io, const OpenWindow& open_window);

}  // namespace chance::cli
