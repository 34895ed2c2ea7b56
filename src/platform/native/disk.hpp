// Reading and writing whole files.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>

namespace chance::platform {

// Reads at most `most_bytes`, so that a device or a huge file cannot exhaust memory.
std::string read_file(const std::filesystem::path& path, std::size_t most_bytes,
                      std::error_code& failure);

enum class Existing : std::uint8_t { Replace, Refuse };

// Returns once the content is on the disk. After a failure no partial file is left.
std::error_code write_file(const std::filesystem::path& path, std::string_view content,
                           Existing existing);

// Waits for, and then holds, the lock on a file. The system frees it when a process is killed.
class FileLock {
 public:
  explicit FileLock(const std::filesystem::path& path);
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;
  ~FileLock();

  std::error_code failure() const { return failure_; }
  // Changes the file in place, since replacing it would leave the lock behind.
  bool overwrite(std::string_view content) const;

 private:
  int descriptor_;
  std::error_code failure_;
};

// Empty if the variable is not set.
std::string environment(const char* name);

}  // namespace chance::platform
