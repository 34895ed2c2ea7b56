// Files and luck for tests.
#include "support/playing.hpp"

#include <fstream>
#include <sstream>

namespace chance::test {

std::string file_text(const std::string& path) {
  std::ostringstream text;
  text << std::ifstream(path, std::ios::binary).rdbuf();
  return text.str();
}

SeedStream fixed_stream(std::string_view label) { return {*Seed::parse("test"), label}; }

}  // namespace chance::test
