// What the fuzzers share. Besides crashes, each looks for a promise that an input breaks.
#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>

#include "base/unicode.hpp"
#include "formats/link.hpp"
#include "formats/record_json.hpp"
#include "games/registry.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

namespace chance::fuzz {

inline void promise(bool kept, const char* what) {
  if (kept) return;
  std::fprintf(stderr, "Broken promise: %s\n", what);
  std::abort();
}

inline void check_refusal(const Error& error) {
  promise(!error.message.empty(), "a refusal names its cause");
  promise(printable(error.message) == error.message, "a refusal is safe to print");
}

inline void check_round_trips(const Match& match) {
  const auto reread = read_record(write_record(match.record()));
  promise(reread && *reread == match.record(), "a record survives its file");

  const auto linked = read_link_code(write_link_code(match), open_record);
  promise(linked && linked->record().moves == match.record().moves &&
              linked->record().players == match.record().players &&
              linked->record().seed == match.record().seed &&
              linked->position().same_as(match.position()),
          "a game survives its link");
}

// Takes the first byte off the input, to choose one of `count` things.
inline std::size_t take_choice(std::string& input, std::size_t count) {
  if (input.empty()) return 0;
  const std::size_t choice = static_cast<unsigned char>(input.front()) % count;
  input.erase(0, 1);
  return choice;
}

}  // namespace chance::fuzz
