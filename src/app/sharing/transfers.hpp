// Files and the clipboard. Each call tells the player how it went.
#pragma once

#include <functional>
#include <string_view>

#include "app/notices.hpp"
#include "app/ports/files.hpp"
#include "base/message.hpp"

namespace chance::app {

class Transfers {
 public:
  using Gone = std::function<void()>;

  Transfers(Files& files, Notices& notices) : files_(files), notices_(notices) {}

  const Files& files() const { return files_; }

  void download(std::string_view name, std::string_view media_type, std::string_view content);
  void choose_file();  // to import
  void print() { files_.print(); }
  // `gone` is called only if the text has been handed over. The notice `copied` comes after it.
  void copy(std::string_view text, Message copied, const Gone& gone = [] {});
  // Through the share sheet, or else the clipboard.
  void send(std::string_view text, Message copied, const Gone& gone = [] {});

 private:
  Files& files_;
  Notices& notices_;
};

}  // namespace chance::app
