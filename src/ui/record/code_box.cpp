// Breaking code into lines at any character.
#include "ui/record/code_box.hpp"

#include "app/app.hpp"
#include "base/text.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

// The last line holds all that is left.
std::vector<std::string_view> break_lines(const Canvas& canvas, const CodeBox& box, float width) {
  std::vector<std::string_view> lines;
  std::string_view rest = box.text;
  while (!rest.empty() && std::ssize(lines) + 1 < box.most_lines) {
    std::size_t length = 0;
    for (float used = 0; length < rest.size(); ++length) {
      used += canvas.text_width(rest.substr(length, 1), font::small);
      if (used > width && length > 0) break;
    }
    lines.push_back(rest.substr(0, length));
    rest.remove_prefix(length);
  }
  if (!rest.empty()) lines.push_back(rest);
  return lines;
}

}  // namespace

void code_box(Ui& ui, app::App& app, Rect& room, const CodeBox& box) {
  label(ui, room.cut_top(space::huge), box.name, {font::small.bold()});
  const float button_room = box.has_button ? size::touch : space::medium;
  const float text_width = room.width - space::medium - button_room;
  const auto lines = break_lines(ui.canvas(), box, text_width - 1);
  const float line_height = font::small.line_height();
  const float text_height = line_height * static_cast<float>(lines.size());

  Rect frame = room.cut_top(text_height + size::touch - line_height, space::medium);
  ui.canvas().fill(frame, colour::chrome, size::control_radius);
  const Rect corner = frame.cut_right(button_room).cut_top(size::touch);
  frame.cut_left(space::medium);
  Rect text = frame.centred(text_width, text_height);
  ui.add({.name = std::string(box.text), .rect = text, .look = "code"});
  for (const std::string_view line : lines) {
    draw_label(ui, text.cut_top(line_height), line,
               {.font = font::small, .colour = colour::mint, .may_shorten = true});
  }
  if (box.has_button && button(ui, corner,
                               {.id = concat("copy-", box.id),
                                .name = "Copy " + ascii_lower(box.name),
                                .icon = Icon::Copy,
                                .emphasis = Emphasis::Quiet})) {
    app.copy(box.text, box.name);
  }
}

}  // namespace chance::ui
