// How text leaves and enters the product: files, the clipboard, the share sheet and paper.
// Browsers allow these only while a click is being handled.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "base/message.hpp"
#include "base/result.hpp"

namespace chance::app {

class Files {
 public:
  using Opened = std::function<void(Result<std::string> bytes)>;

  virtual ~Files() = default;

  // Downloads a file. Gives a sentence that says where it went.
  virtual Result<std::string> save(std::string_view name, std::string_view media_type,
                                   std::string_view content) = 0;

  // From now on `opened` gets each file that the player chooses or drops on the window. A file
  // over `most_bytes` is refused unread.
  virtual void receive(std::size_t most_bytes, Opened opened) = 0;
  // Shows the system's file chooser, or says how else to open a file.
  virtual Status choose() = 0;

  virtual void copy(std::string_view text, std::function<void(Status)> copied) = 0;
  virtual bool can_share() const = 0;
  // `shared` gets false if the player closes the sheet, and an error if it cannot be shown.
  virtual void share(std::string_view text, std::function<void(Result<bool>)> shared) = 0;

  virtual bool can_print() const = 0;
  // Shows the system's dialog for printing the screen, which paper gets as the plain view.
  virtual void print() = 0;

  // The page's address without a fragment, which may be a file's. The native program has none.
  virtual std::string address() const = 0;
  // Whether a link to that address opens on another device.
  bool is_on_the_web() const { return address().starts_with("http"); }
  // Where the host says that the source code is; empty if it has not.
  virtual std::string source_address() const { return {}; }
};

// The refusal of a file over the limit that receive() was given.
inline Error file_too_large(std::size_t most_bytes) {
  return refuse("A file may be at most {size} MB long.", most_bytes >> 20U);
}

}  // namespace chance::app
