// What every command has to work with: streams, files, seeds, numbers and resources.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/match.hpp"
#include "formats/json.hpp"
#include "play/resources.hpp"

namespace chance::cli {

struct Io {
  std::istream& in;
  std::ostream& out;
  std::ostream& err;
  bool in_is_terminal = false;   // then the terminal echoes the end of a typed line
  bool err_is_terminal = false;  // then progress may be shown
};

// The process's own streams.
Io standard_io();

// Writes the text and a newline to standard output.
void print_line(Io& io, std::string_view text = {});
void print_json(Io& io, const Json& json);

// "1 card", "2 cards". Only for nouns whose plural adds an s.
std::string counted(std::int64_t count, std::string_view noun);

// Writes "chance: " and the message to standard error.
void print_error(Io& io, const Error& error);

// The seed of a --seed option, or else 128 bits from the operating system.
Result<Seed> given_or_fresh_seed(const std::optional<std::string>& text);

// The value of an option such as --count, or a refusal that names the option and its range.
Result<std::int64_t> parse_count(std::string_view option, std::string_view text, std::int64_t least,
                                 std::int64_t most);

// The options of --rules R and of each --option NAME=VALUE, for the game to check.
Result<std::vector<Option>> parse_options(const std::optional<std::string>& rules,
                                          const std::vector<std::string>& pairs);

// Reads, checks and replays the record in a file; "-" is standard input.
Result<Match> open_record_file(Io& io, const std::string& path);

// They come at once: files are in the program, and a job is waited for.
Resources terminal_resources();

}  // namespace chance::cli
