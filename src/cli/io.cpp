// The command line's contact with the operating system.
#include "cli/io.hpp"

#include <sys/random.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <iostream>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "core/limits.hpp"
#include "core/record_json.hpp"
#include "games/registry.hpp"

namespace chance::cli {
namespace {

Error file_error(std::string_view verb, const std::string& path) {
  const std::string reason = std::generic_category().message(errno);
  return refuse("Cannot ", verb, ' ', printable(path), ": ", reason, ".");
}

// Stops one byte past the limit, which is enough for read_record() to name it.
std::string read_record_bytes(std::istream& stream) {
  std::string bytes(limits::record_bytes + 1, '\0');
  stream.read(bytes.data(), std::ssize(bytes));
  bytes.resize(static_cast<std::size_t>(stream.gcount()));
  return bytes;
}

// The file gets the permissions of `original`, if there is one.
bool write_to_disk(const std::string& path, std::string_view text, const std::string& original) {
  std::FILE* const file = std::fopen(path.c_str(), "wb");
  if (file == nullptr) return false;
  if (struct stat old{}; stat(original.c_str(), &old) == 0) fchmod(fileno(file), old.st_mode);
  const bool written = std::fwrite(text.data(), 1, text.size(), file) == text.size() &&
                       std::fflush(file) == 0 && fsync(fileno(file)) == 0;
  return std::fclose(file) == 0 && written;
}

}  // namespace

Io standard_io() {
  std::ios::sync_with_stdio(false);
  return {std::cin, std::cout, std::cerr, isatty(STDIN_FILENO) == 1, isatty(STDERR_FILENO) == 1};
}

void print_line(Io& io, std::string_view text) { io.out << text << '\n'; }

void print_json(Io& io, const Json& json) { print_line(io, write_json(json, JsonStyle::OneLine)); }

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
  return refuse(option, " must be a whole number from ", grouped(least), " to ", grouped(most),
                ", not ", in_quotes(text), ".");
}

Result<Match> open_record_file(Io& io, const std::string& path) {
  std::ifstream file;
  if (path != "-") file.open(path, std::ios::binary);
  std::istream& stream = path == "-" ? io.in : file;
  if (!stream) return file_error("read", path);
  const std::string bytes = read_record_bytes(stream);
  if (stream.bad()) return file_error("read", path);

  auto record = read_record(bytes);
  auto match = record ? open_record(*std::move(record)) : record.error();
  if (!match) return refuse(printable(path), ": ", match.error().message);
  return match;
}

Status replace_file(const std::string& path, std::string_view text) {
  // Through a symbolic link, it is the link's target that is replaced.
  std::error_code unresolved;
  const std::string resolved = std::filesystem::weakly_canonical(path, unresolved).string();
  const std::string& target = unresolved ? path : resolved;

  const std::string draft = concat(target, '.', getpid(), ".tmp");
  if (write_to_disk(draft, text, target) && std::rename(draft.c_str(), target.c_str()) == 0)
    return {};
  Error failure = file_error("write", path);
  unlink(draft.c_str());
  return failure;
}

}  // namespace chance::cli
