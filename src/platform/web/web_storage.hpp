// Storage in the browser: localStorage and IndexedDB, through web/storage.ts.
#pragma once

#include "app/ports/storage.hpp"
#include "platform/web/bridge.hpp"

namespace chance::platform {

class WebStorage final : public app::Storage, app::Store, app::Archive {
 public:
  explicit WebStorage(Bridge& bridge);

  app::Store& store() override { return *this; }
  app::Archive& archive() override { return *this; }
  std::string description() const override;
  void ask_to_persist() override;

 private:
  std::optional<std::string> read(const std::string& key) override;
  std::vector<std::string> keys(const std::string& directory) override;
  app::Written write(const app::Write& write) override;
  bool take_outside_change() override;

  void read(std::vector<std::string> keys, std::function<void(Values)> answer) override;
  void list(std::string directory, std::function<void(Values)> answer) override;
  void write(std::vector<app::Write> writes, std::function<void(app::Written)> answer) override;

  void request_values(std::string_view service, std::string_view argument,
                      std::function<void(Values)> answer);

  Bridge& bridge_;
  bool changed_outside_ = false;
};

}  // namespace chance::platform
