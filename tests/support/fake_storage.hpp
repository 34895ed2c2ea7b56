// Storage and files for tests, in memory. Two FakeStorages over one Disk are two tabs, or one tab
// before and after a reload.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "app/ports/files.hpp"
#include "app/ports/storage.hpp"
#include "base/message.hpp"

namespace chance::test {

using Callbacks = std::vector<std::function<void()>>;

struct Disk {
  struct Area {
    std::map<std::string, std::string> values;
    bool blocked = false;
    bool full = false;                 // a write that would take more room fails
    std::size_t most_keys = SIZE_MAX;  // and so does one that would add a key beyond these
    int reads = 0;
    int writes = 0;
  };

  Area store;
  Area archive;
  int tabs_opened = 0;
};

class FakeStorage final : public app::Storage, app::Store, app::Archive {
 public:
  explicit FakeStorage(Callbacks& waiting) : waiting_(waiting) {}

  app::Store& store() override { return *this; }
  app::Archive& archive() override { return *this; }
  std::string description() const override { return tr("Everything is kept in memory."); }

  std::shared_ptr<Disk> disk = std::make_shared<Disk>();
  bool hears_other_tabs = true;

 private:
  std::optional<std::string> read(const std::string& key) override;
  std::vector<std::string> keys(const std::string& directory) override;
  app::Written write(const app::Write& write) override;
  bool take_outside_change() override;

  void read(std::vector<std::string> keys, std::function<void(Values)> answer) override;
  void list(std::string directory, std::function<void(Values)> answer) override;
  void write(std::vector<app::Write> writes, std::function<void(app::Written)> answer) override;

  Callbacks& waiting_;
  int writes_seen_ = 0;
};

class FakeFiles final : public app::Files {
 public:
  struct Saved {
    std::string name;
    std::string content;
  };

  explicit FakeFiles(Callbacks& waiting) : waiting_(waiting) {}

  // As if the player had chosen a file with these bytes.
  void open(std::string bytes);

  Result<std::string> save(std::string_view name, std::string_view media_type,
                           std::string_view content) override;
  void receive(std::size_t /*most_bytes*/, Opened opened) override { opened_ = std::move(opened); }
  Status choose() override { return {}; }
  void copy(std::string_view text, std::function<void(Status)> copied) override;
  bool can_share() const override { return sheet_answer.has_value(); }
  void share(std::string_view text, std::function<void(Result<bool>)> shared) override;
  bool can_print() const override { return true; }
  void print() override { ++printed; }
  std::string address() const override { return "https://example.org/dice/"; }
  std::string source_address() const override { return source; }

  std::string source;
  std::vector<Saved> saved;
  std::string clipboard;
  std::optional<Result<bool>> sheet_answer;  // there is no share sheet without one
  std::string last_shared;
  int printed = 0;

 private:
  Callbacks& waiting_;
  Opened opened_;
};

}  // namespace chance::test
