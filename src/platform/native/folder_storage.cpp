// Atomic replacement, and the lock file, which also counts writes so that copies notice each other.
#include "platform/native/folder_storage.hpp"

#include <cerrno>
#include <climits>
#include <utility>

#include "base/message.hpp"
#include "base/text.hpp"
#include "core/limits.hpp"
#include "platform/native/disk.hpp"

namespace chance::platform {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view lock_name = ".lock";
// Only the holder of the lock writes, so one name is enough, and a crash leaves at most one file.
constexpr std::string_view unfinished_name = ".unfinished";

app::Written outcome_of(std::error_code failure) {
  if (!failure) return app::Written::Done;
  const int code = failure.value();
  return code == ENOSPC || code == EDQUOT || code == EFBIG ? app::Written::Full
                                                           : app::Written::Blocked;
}

std::error_code replace_file(const fs::path& folder, const app::Write& write) {
  const fs::path path = folder / write.key;
  std::error_code failure;
  if (!write.value) {
    fs::remove(path, failure);
    return failure;
  }
  fs::create_directories(path.parent_path(), failure);
  if (!failure) failure = write_file(folder / unfinished_name, *write.value, Existing::Replace);
  if (!failure) fs::rename(folder / unfinished_name, path, failure);
  return failure;
}

}  // namespace

std::string user_data_folder() {
  if (const std::string chosen = environment("CHANCE_DATA_DIR"); !chosen.empty()) return chosen;
#ifdef __APPLE__
  const std::string data = environment("HOME") + english("/Library/Application Support");
#else
  std::string data = environment("XDG_DATA_HOME");
  if (data.empty()) data = environment("HOME") + "/.local/share";
#endif
  return data + "/game-of-chance";
}

FolderStorage::FolderStorage(std::string folder, EventQueue& events)
    : folder_(std::move(folder)), events_(events) {
  notice_other_writers();
  changed_outside_ = false;
}

std::string FolderStorage::description() const {
  return tr("Everything is kept on this computer, in {folder}.", folder_);
}

std::optional<std::string> FolderStorage::read(const std::string& key) {
  std::error_code failure;
  std::string content = read_file(fs::path(folder_) / key, limits::backup_bytes, failure);
  if (failure && failure != std::errc::no_such_file_or_directory) return std::nullopt;
  return content;
}

std::vector<std::string> FolderStorage::keys(const std::string& directory) {
  std::vector<std::string> found;
  std::error_code failure;
  for (fs::directory_iterator entry(fs::path(folder_) / directory, failure);
       !failure && entry != fs::directory_iterator(); entry.increment(failure)) {
    // Hidden files are the desktop's own, such as .DS_Store.
    const std::string name = entry->path().filename().string();
    if (!name.starts_with('.')) found.push_back(directory + name);
  }
  return found;
}

app::Written FolderStorage::write(const app::Write& write) { return write_locked({&write, 1}); }

bool FolderStorage::take_outside_change() {
  notice_other_writers();
  return std::exchange(changed_outside_, false);
}

void FolderStorage::read(std::vector<std::string> keys, std::function<void(Values)> answer) {
  Values values{std::in_place};
  for (const std::string& key : keys) {
    auto value = read(key);
    if (!value) {
      values.reset();
      break;
    }
    values->push_back(*std::move(value));
  }
  events_.post([answer = std::move(answer), values = std::move(values)]() mutable {
    answer(std::move(values));
  });
}

void FolderStorage::list(std::string directory, std::function<void(Values)> answer) {
  events_.post([answer = std::move(answer), found = keys(directory)] { answer(found); });
}

void FolderStorage::write(std::vector<app::Write> writes,
                          std::function<void(app::Written)> answer) {
  events_.post([answer = std::move(answer), outcome = write_locked(writes)] { answer(outcome); });
}

app::Written FolderStorage::write_locked(std::span<const app::Write> writes) {
  std::error_code failure;
  fs::create_directories(folder_, failure);
  if (failure) return outcome_of(failure);
  const FileLock lock(fs::path(folder_) / lock_name);
  if (lock.failure()) return outcome_of(lock.failure());

  notice_other_writers();
  for (const app::Write& write : writes) {
    if (!write.expected) continue;
    const auto found = read(write.key);
    if (found != write.expected) return found ? app::Written::Conflict : app::Written::Blocked;
  }
  for (const app::Write& write : writes) {
    if (!failure) failure = replace_file(folder_, write);
  }
  if (lock.overwrite(concat(writes_seen_ + 1))) ++writes_seen_;
  return outcome_of(failure);
}

void FolderStorage::notice_other_writers() {
  const auto count =
      parse_between(read(std::string(lock_name)).value_or(""), 0, INT_MAX).value_or(0);
  changed_outside_ = changed_outside_ || count != writes_seen_;
  writes_seen_ = count;
}

}  // namespace chance::platform
