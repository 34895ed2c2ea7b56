// The terminal's resources, which come at once: files are in the program, and a job is waited for.
#pragma once

#include "play/resources.hpp"

namespace chance::cli {

Resources terminal_resources();

}  // namespace chance::cli
