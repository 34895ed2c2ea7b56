// Storage as files in one folder, where a key is a path. A file is replaced by renaming a complete
// new one over it, under a lock that every running copy of the program shares.
#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "app/ports/storage.hpp"
#include "platform/native/event_queue.hpp"

namespace chance::platform {

// $CHANCE_DATA_DIR, or this product's folder among the user's data.
std::string user_data_folder();

class FolderStorage final : public app::Storage, app::Store, app::Archive {
 public:
  FolderStorage(std::string folder, EventQueue& events);

  app::Store& store() override { return *this; }
  app::Archive& archive() override { return *this; }
  std::string description() const override;

 private:
  std::optional<std::string> read(const std::string& key) override;
  std::vector<std::string> keys(const std::string& directory) override;
  app::Written write(const app::Write& write) override;
  bool take_outside_change() override;

  void read(std::vector<std::string> keys, std::function<void(Values)> answer) override;
  void list(std::string directory, std::function<void(Values)> answer) override;
  void write(std::vector<app::Write> writes, std::function<void(app::Written)> answer) override;

  app::Written write_locked(std::span<const app::Write> writes);
  void notice_other_writers();

  std::string folder_;
  EventQueue& events_;
  std::int64_t writes_seen_ = 0;
  bool changed_outside_ = false;
};

}  // namespace chance::platform
