// Files through POSIX, which can sync them, lock them and say why it failed.
#include "cli/files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <filesystem>
#include <fstream>

#include "base/message.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "core/limits.hpp"

namespace chance::cli {
namespace {

Error file_error(std::string_view verb, const std::string& path) {
  const std::string reason = std::generic_category().message(errno);
  return refuse("Cannot {verb} {path}: {reason}.", verb, printable(path), reason);
}

std::filesystem::path real_path(const std::string& path) {
  std::error_code failure;
  const std::filesystem::path absolute = std::filesystem::absolute(path, failure);
  const std::filesystem::path resolved = std::filesystem::weakly_canonical(absolute, failure);
  return failure ? absolute : resolved;
}

// The file gets the permissions of `original`, if there is one.
bool write_to_disk(const char* path, std::string_view text, const char* original) {
  std::FILE* const file = std::fopen(path, "wb");
  if (file == nullptr) return false;
  if (struct stat old{}; stat(original, &old) == 0) fchmod(fileno(file), old.st_mode);
  const bool written = std::fwrite(text.data(), 1, text.size(), file) == text.size() &&
                       std::fflush(file) == 0 && fsync(fileno(file)) == 0;
  return std::fclose(file) == 0 && written;
}

// While one exists, Ctrl-C and every other signal that can wait does so.
class HeldSignals {
 public:
  HeldSignals() {
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before_);
  }
  HeldSignals(const HeldSignals&) = delete;
  HeldSignals& operator=(const HeldSignals&) = delete;
  ~HeldSignals() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

 private:
  sigset_t before_{};
};

}  // namespace

Result<std::string> read_record_bytes(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) return file_error("read", path);
  return read_record_bytes(file, path);
}

Result<std::string> read_record_bytes(std::istream& stream, const std::string& name) {
  std::string bytes(limits::record_bytes + 1, '\0');
  stream.read(bytes.data(), std::ssize(bytes));
  if (stream.bad()) return file_error("read", name);
  bytes.resize(static_cast<std::size_t>(stream.gcount()));
  return bytes;
}

bool is_read_only(const std::string& path) {
  struct stat file{};
  if (stat(path.c_str(), &file) != 0) return false;
  return (file.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0 || access(path.c_str(), W_OK) != 0;
}

Status replace_file(const std::string& path, std::string_view text) {
  const std::filesystem::path target = real_path(path);
  const std::filesystem::path draft = target.parent_path() / concat(".chance-", getpid(), ".tmp");
  const HeldSignals until_the_draft_is_gone;
  if (write_to_disk(draft.c_str(), text, target.c_str()) &&
      std::rename(draft.c_str(), target.c_str()) == 0) {
    return {};
  }
  Error failure = file_error("write", path);
  unlink(draft.c_str());
  return failure;
}

// A folder that cannot be locked is no reason to lose a move: writing will name any real fault.
FolderLock::FolderLock(const std::string& path_of_file)
    : descriptor_(::open(real_path(path_of_file).parent_path().c_str(), O_RDONLY | O_CLOEXEC)) {
  if (descriptor_ >= 0) flock(descriptor_, LOCK_EX);
}

FolderLock::~FolderLock() {
  if (descriptor_ >= 0) close(descriptor_);
}

}  // namespace chance::cli
