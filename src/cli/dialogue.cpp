// Showing a prompt and reading its answer.
#include "cli/dialogue.hpp"

#include <ostream>

namespace chance::cli {

std::optional<std::string> Dialogue::ask(std::string_view prompt) {
  while (io_.out << prompt << ' ' << std::flush) {
    auto line = lines_.next();
    // A terminal has already echoed the Enter key, unless there was none.
    if (!io_.in_is_terminal || !line) say();
    if (!line) break;
    if (*line) return **std::move(line);
    say(line->error().message);
  }
  return std::nullopt;
}

}  // namespace chance::cli
