// Downloads, chosen files, the clipboard and the share sheet, through web/files.ts.
#pragma once

#include "app/ports/files.hpp"
#include "platform/web/bridge.hpp"

namespace chance::platform {

class WebFiles final : public app::Files {
 public:
  explicit WebFiles(Bridge& bridge) : bridge_(bridge) {}

  Result<std::string> save(std::string_view name, std::string_view media_type,
                           std::string_view content) override;
  void receive(std::size_t most_bytes, Opened opened) override;
  Status choose() override;
  void copy(std::string_view text, std::function<void(Status)> copied) override;
  bool can_share() const override;
  void share(std::string_view text, std::function<void(Result<bool>)> shared) override;
  bool can_print() const override { return true; }
  void print() override;
  std::string address() const override;
  std::string source_address() const override;

 private:
  void await_file();

  Bridge& bridge_;
  std::size_t most_bytes_ = 0;
  Opened opened_;
};

}  // namespace chance::platform
