// The pieces that the forms for friends share.
#pragma once

#include <optional>
#include <string>

#include "ui/kit/ui.hpp"

namespace chance::ui {

// A button whose text holds a name, which may be too long for any room.
bool name_button(Ui& ui, Rect rect, std::string id, const std::string& text, bool is_main);

// Each of these cuts the room that it needs from the top of `room`.

void friend_note(Ui& ui, Rect& room, std::string_view text);

class NameField {
 public:
  void reset(std::string name) { *this = NameField(std::move(name)); }
  // Returns whether Enter has just been pressed in it.
  bool draw(Ui& ui, Rect& room);
  // The name, or nothing after pointing out what is wrong with it.
  std::optional<std::string> take(Ui& ui);
  // For where a name may be left out.
  std::string_view typed() const;

  explicit NameField(std::string name = {}) : text_(std::move(name)) {}

 private:
  std::string fault() const;

  std::string text_;
  bool tried_ = false;
};

// For where a link cannot be tapped: the native program, or an app with storage of its own.
// Returns whether a link has just been opened.
bool paste_field(Ui& ui, Rect& room, std::string& text);

}  // namespace chance::ui
