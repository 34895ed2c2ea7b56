// Runs the command line inside the test, with text for its streams.
#pragma once

#include <sstream>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "cli/cli.hpp"

namespace chance::test {

struct Outcome {
  int status = 0;
  std::string out;
  std::string err;
};

// In place of opening the window, it prints "window" and the seed.
inline Outcome run_chance(const std::vector<std::string>& arguments,
                          const std::string& input = {}) {
  std::vector<const char*> argv = {"chance"};
  for (const std::string& argument : arguments) argv.push_back(argument.c_str());
  std::istringstream in(input);
  std::ostringstream out;
  std::ostringstream err;
  const auto open_window = [&](const std::optional<Seed>& seed) -> Status {
    out << "window " << (seed ? seed->text() : "fresh");
    return {};
  };
  const int status =
      cli::run(static_cast<int>(argv.size()), argv.data(), {in, out, err}, open_window);
  return {status, out.str(), err.str()};
}

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

}  // namespace chance::test
