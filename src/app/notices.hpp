// Short messages to the player, shown one at a time over whatever screen is open.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

namespace chance::app {

struct Notice {
  enum class Kind : std::uint8_t {
    Passing,  // goes away by itself
    Warning,  // stays until it is dismissed
  };

  Kind kind = Kind::Passing;
  std::string text;
  int number = 0;  // sets a passing notice apart from the same words before it

  bool operator==(const Notice&) const = default;
};

class Notices {
 public:
  void tell(std::string text) { add({Notice::Kind::Passing, std::move(text), ++told_}); }
  void warn(std::string text) { add({Notice::Kind::Warning, std::move(text)}); }

  // The newest, or null.
  const Notice* current() const { return waiting_.empty() ? nullptr : &waiting_.back(); }
  void dismiss() { waiting_.pop_back(); }
  // Takes back a warning that is no longer true.
  void withdraw(std::string_view text) {
    std::erase_if(waiting_, [&](const Notice& old) { return old.text == text; });
  }

 private:
  // A passing notice that something newer covers has had its moment.
  void add(Notice notice) {
    std::erase_if(waiting_, [&](const Notice& old) {
      return old == notice || old.kind == Notice::Kind::Passing;
    });
    waiting_.push_back(std::move(notice));
  }

  std::vector<Notice> waiting_;
  int told_ = 0;
};

}  // namespace chance::app
