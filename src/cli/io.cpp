// The command line's contact with the operating system.
#include "cli/io.hpp"

#include <sys/random.h>
#include <unistd.h>

#include <iostream>

#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "cli/files.hpp"
#include "embedded_files.hpp"
#include "formats/record_json.hpp"
#include "games/job_registry.hpp"
#include "games/registry.hpp"
#include "jobs/runner.hpp"

namespace chance::cli {

Io standard_io() {
  std::ios::sync_with_stdio(false);
  return {std::cin, std::cout, std::cerr, isatty(STDIN_FILENO) == 1, isatty(STDERR_FILENO) == 1};
}

void print_line(Io& io, std::string_view text) { io.out << text << '\n'; }

void print_json(Io& io, const Json& json) { print_line(io, write_json(json, JsonStyle::OneLine)); }

std::string counted(std::int64_t count, std::string_view noun) {
  return concat(grouped(count), ' ', noun, count == 1 ? "" : "s");
}

void print_error(Io& io, const Error& error) { io.err << "chance: " << error.message << '\n'; }

Result<Seed> given_or_fresh_seed(const std::optional<std::string>& text) {
  if (text) return Seed::parse(*text);
  Seed::Entropy entropy{};
  if (getentropy(entropy.data(), entropy.size()) != 0) {
    return refuse("The operating system gave no random bytes; pass --seed.");
  }
  return Seed::from_entropy(entropy);
}

Result<std::int64_t> parse_count(std::string_view option, std::string_view text, std::int64_t least,
                                 std::int64_t most) {
  std::string digits(trim(text));
  std::erase(digits, ',');
  const auto count = parse_integer(digits);
  const bool plain = count && (digits == trim(text) || grouped(*count) == trim(text));
  if (plain && *count >= least && *count <= most) return *count;
  return refuse("{option} must be a whole number from {least} to {most}, not {text}.", option,
                grouped(least), grouped(most), in_quotes(text));
}

Result<std::vector<Option>> parse_options(const std::optional<std::string>& rules,
                                          const std::vector<std::string>& pairs) {
  std::vector<Option> options;
  if (rules) options.push_back({"rules", *rules});
  for (const std::string& pair : pairs) {
    const std::size_t equals = pair.find('=');
    if (equals == std::string::npos) {
      return refuse("--option takes NAME=VALUE, not {text}.", in_quotes(pair));
    }
    options.push_back({pair.substr(0, equals), pair.substr(equals + 1)});
  }
  return options;
}

Result<Match> open_record_file(Io& io, const std::string& path) {
  const auto bytes = path == "-" ? read_record_bytes(io.in, path) : read_record_bytes(path);
  if (!bytes) return bytes.error();

  auto record = read_record(*bytes);
  auto match = record ? open_record(*std::move(record)) : record.error();
  if (!match) return refuse("{path}: {reason}", printable(path), match.error().message);
  return match;
}

Resources terminal_resources() {
  // One runner for all jobs, so that each finds what the earlier ones have solved.
  const auto runner = std::make_shared<jobs::Runner>(all_job_kinds());
  return Resources([runner](const Resource& resource, const Resources::Listener& hear) {
    if (resource.origin == Resource::Origin::File) {
      return hear({jobs::Report::Kind::Finished, 1, std::string(embedded_file(resource.name))});
    }
    runner->start(1, resource.name);
    while (runner->step()) {
    }
    hear(std::move(runner->take_reports().back().report));
  });
}

}  // namespace chance::cli
