// Whole files through stdio, which unlike iostreams says why it failed.
#include "platform/native/disk.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <memory>

namespace chance::platform {
namespace {

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

std::error_code last_failure() { return {errno, std::generic_category()}; }

}  // namespace

std::string read_file(const std::filesystem::path& path, std::size_t most_bytes,
                      std::error_code& failure) {
  const File file(std::fopen(path.c_str(), "rb"), std::fclose);
  failure = file ? std::error_code() : last_failure();
  std::string content;
  std::array<char, 16'384> block{};
  while (!failure && content.size() < most_bytes && std::feof(file.get()) == 0) {
    const std::size_t wanted = std::min(block.size(), most_bytes - content.size());
    content.append(block.data(), std::fread(block.data(), 1, wanted, file.get()));
    if (std::ferror(file.get()) != 0) failure = last_failure();
  }
  return content;
}

std::error_code write_file(const std::filesystem::path& path, std::string_view content,
                           Existing existing) {
  const File file(std::fopen(path.c_str(), existing == Existing::Refuse ? "wbx" : "wb"),
                  std::fclose);
  if (!file) return last_failure();
  if (std::fwrite(content.data(), 1, content.size(), file.get()) == content.size() &&
      std::fflush(file.get()) == 0 && fsync(fileno(file.get())) == 0) {
    return {};
  }
  const std::error_code failure = last_failure();
  unlink(path.c_str());
  return failure;
}

FileLock::FileLock(const std::filesystem::path& path)
    : descriptor_(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR)) {
  if (descriptor_ < 0 || flock(descriptor_, LOCK_EX) != 0) failure_ = last_failure();
}

FileLock::~FileLock() {
  if (descriptor_ >= 0) close(descriptor_);
}

bool FileLock::overwrite(std::string_view content) const {
  const auto size = std::ssize(content);
  return pwrite(descriptor_, content.data(), content.size(), 0) == size &&
         ftruncate(descriptor_, size) == 0;
}

std::string environment(const char* name) {
  const char* const value = std::getenv(name);
  return value != nullptr ? value : "";
}

}  // namespace chance::platform
