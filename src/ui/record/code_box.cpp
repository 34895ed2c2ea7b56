// Breaking code into lines between its words.
#include "ui/record/code_box.hpp"

#include "base/text.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

// How much of `text` goes on a line: up to a space, or else a mark, or else all that fits.
std::size_t line_length(const Canvas& canvas, std::string_view text, float width) {
  std::size_t length = 0;
  for (float used = 0; length < text.size(); ++length) {
    used += canvas.text_width(text.substr(length, 1), font::small);
    if (used > width && length > 0) break;
  }
  if (length == text.size()) return length;
  for (const std::string_view breaks : {" ", ",;:/|()[]{}=+"}) {
    const std::size_t last = text.substr(0, length).find_last_of(breaks);
    if (last != std::string_view::npos) return last + 1;
  }
  return length;
}

}  // namespace

std::vector<std::string_view> code_lines(const Canvas& canvas, const CodeBox& box, float width) {
  std::vector<std::string_view> lines;
  std::string_view rest = box.text;
  while (!rest.empty() && std::ssize(lines) + 1 < box.most_lines) {
    lines.push_back(rest.substr(0, line_length(canvas, rest, width)));
    rest.remove_prefix(lines.back().size());
  }
  if (!rest.empty()) lines.push_back(rest);
  return lines;
}

void code_box(Ui& ui, Rect& room, const CodeBox& box) {
  label(ui, room.cut_top(space::huge), box.name, {font::small.bold()});
  const float button_room = box.copy.empty() ? space::medium : size::touch;
  const float text_width = room.width - space::medium - button_room;
  const auto lines = code_lines(ui.canvas(), box, text_width - 1);
  const float line_height = font::small.line_height();
  const float text_height = line_height * static_cast<float>(lines.size());

  Rect frame = room.cut_top(text_height + size::touch - line_height, space::medium);
  ui.canvas().fill(frame, colour::chrome, size::control_radius);
  const Rect corner = frame.cut_right(button_room).cut_top(size::touch);
  frame.cut_left(space::medium);
  Rect text = frame.centred(text_width, text_height);
  ui.add({.name = std::string(box.text), .rect = text, .look = "code"});
  for (const std::string_view line : lines) {
    ui.canvas().text({text.x, text.cut_top(line_height).centre().y}, line, font::small,
                     colour::mint, text_width);
  }
  if (!box.copy.empty() && button(ui, corner,
                                  {.id = concat("copy-", box.id),
                                   .name = box.copy.text(),
                                   .icon = Icon::Copy,
                                   .emphasis = Emphasis::Quiet})) {
    ui.act(app::copy(std::string(box.text), box.copied));
  }
}

}  // namespace chance::ui
