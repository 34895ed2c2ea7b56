// Reading and replacing the files that the command line is given.
#pragma once

#include <iosfwd>
#include <string>
#include <string_view>

#include "base/result.hpp"

namespace chance::cli {

// Each stops one byte past the limit on a record, which is enough for its reader to name it.
Result<std::string> read_record_bytes(const std::string& path);
Result<std::string> read_record_bytes(std::istream& stream, const std::string& name);

// Whether the file is there and is not meant to be written, even by root.
bool is_read_only(const std::string& path);

// Replaces a file in one step, so that a crash leaves the old text or the new and never a mixture.
// The permissions stay, and through a symbolic link it is the link's target that is replaced.
Status replace_file(const std::string& path, std::string_view text);

// Makes the writers of a file take turns. The lock is on its folder, since a lock on the file would
// go when the file is replaced, and a file of its own would be left lying about.
class FolderLock {
 public:
  explicit FolderLock(const std::string& path_of_file);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

 private:
  int descriptor_;
};

}  // namespace chance::cli
