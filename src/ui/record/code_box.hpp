// Text that is meant to be copied rather than read: a link, a seed or a shell command.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/message.hpp"
#include "ui/kit/ui.hpp"

namespace chance::ui {

struct CodeBox {
  std::string_view id;
  std::string_view name;
  std::string_view text;  // ASCII
  Message copy = {};      // names its button; without this it has none
  Message copied = {};
  int most_lines = 16;  // that are drawn at the usual size; all of it is copied and read out
};

// Only a run of letters and digits that is longer than a line, such as a seed, is broken inside.
// The last line holds all that is left.
std::vector<std::string_view> code_lines(Ui& ui, const CodeBox& box, float width);

// Cuts the room that it needs, and a gap, from the top of `room`.
void code_box(Ui& ui, Rect& room, const CodeBox& box);

}  // namespace chance::ui
