// Files and the clipboard on the desktop. SDL has no file dialogs, so files are saved to the
// user's downloads and opened by dropping them on the window.
#pragma once

#include "app/ports/files.hpp"
#include "platform/native/event_queue.hpp"

union SDL_Event;

namespace chance::platform {

class NativeFiles final : public app::Files {
 public:
  explicit NativeFiles(EventQueue& events) : events_(events) {}
  NativeFiles(const NativeFiles&) = delete;
  NativeFiles& operator=(const NativeFiles&) = delete;
  ~NativeFiles() override;

  Result<std::string> save(std::string_view name, std::string_view media_type,
                           std::string_view content) override;
  void receive(std::size_t most_bytes, Opened opened) override;
  Status choose() override;
  void copy(std::string_view text, std::function<void(Status)> copied) override;
  bool can_share() const override { return false; }
  void share(std::string_view /*text*/, std::function<void(Result<bool>)> /*shared*/) override {}
  bool can_print() const override { return false; }
  void print() override {}
  std::string address() const override { return {}; }

 private:
  static int watch_drops(void* files, SDL_Event* event);
  Result<std::string> read_dropped(const std::string& path) const;

  EventQueue& events_;
  std::size_t most_bytes_ = 0;
  Opened opened_;
};

}  // namespace chance::platform
