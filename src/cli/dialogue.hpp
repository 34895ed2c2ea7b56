// Questions in the terminal. Each is asked again, with the reason, until its answer can be used.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "cli/io.hpp"
#include "cli/line_reader.hpp"

namespace chance::cli {

class Dialogue {
 public:
  explicit Dialogue(Io& io) : io_(io), lines_(io.in) {}

  void say(std::string_view text = {}) { print_line(io_, text); }

  // The next line that is typed, which may be empty; nothing at the end of input.
  std::optional<std::string> ask(std::string_view prompt);

  // Asks until `use`, which takes the answer and returns a Status, accepts one. False at the end
  // of input.
  template <class Use>
  bool ask_until(std::string_view prompt, const Use& use) {
    while (const auto answer = ask(prompt)) {
      const Status used = use(*answer);
      if (used) return true;
      say(used.error().message);
    }
    return false;
  }

 private:
  Io& io_;
  LineReader lines_;
};

}  // namespace chance::cli
