// Short messages to the player, shown one at a time over whatever screen is open.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "app/action.hpp"

namespace chance::app {

struct Notice {
  enum class Kind : std::uint8_t {
    Passing,  // goes away by itself; if it can be undone, only once the player moves on
    Warning,  // of something that was tried; stays until the player moves on
    Alert,    // of a loss, or of a trouble that lasts; stays until it is dismissed or withdrawn
  };

  Kind kind = Kind::Passing;
  std::string text;
  Action undo = {};  // takes back what it tells of
  bool shown = false;
};

class Notices {
 public:
  void tell(std::string text, Action undo = {}) {
    add({Notice::Kind::Passing, std::move(text), std::move(undo)});
  }
  void warn(std::string text) { add({Notice::Kind::Warning, std::move(text)}); }
  void alert(std::string text) { add({Notice::Kind::Alert, std::move(text)}); }

  // The newest, or null.
  const Notice* current() const { return waiting_.empty() ? nullptr : &waiting_.back(); }
  void mark_shown() { waiting_.back().shown = true; }
  void dismiss() { waiting_.pop_back(); }
  // Takes back a warning that is no longer true.
  void withdraw(std::string_view text) {
    std::erase_if(waiting_, [&](const Notice& old) { return old.text == text; });
  }
  // The player has turned to something else, which what they have been shown is not about.
  void move_on() {
    std::erase_if(waiting_,
                  [](const Notice& old) { return old.shown && old.kind != Notice::Kind::Alert; });
  }
  // What was said in the old language goes, unless it is of a loss that the player has yet to see.
  void change_language() {
    std::erase_if(waiting_,
                  [](const Notice& old) { return old.shown || old.kind != Notice::Kind::Alert; });
  }

 private:
  // A passing notice that something newer covers has had its moment.
  void add(Notice notice) {
    std::erase_if(waiting_, [&](const Notice& old) {
      return old.text == notice.text || old.kind == Notice::Kind::Passing;
    });
    waiting_.push_back(std::move(notice));
  }

  std::vector<Notice> waiting_;
};

}  // namespace chance::app
