// Breaking code into lines between its words.
#include "ui/record/code_box.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

// Code is copied rather than read, so it grows only as much as a caption.
Font code_font(const Ui& ui) {
  return {std::max(font::small.size, ui.enlarged(font::caption).size)};
}

// How much of `text` goes on a line: up to a space, or else a mark, or else all that fits.
std::size_t line_length(Ui& ui, std::string_view text, float width) {
  std::size_t length = 0;
  for (float used = 0; length < text.size(); ++length) {
    used += ui.canvas().text_width(text.substr(length, 1), code_font(ui));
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

std::vector<std::string_view> code_lines(Ui& ui, const CodeBox& box, float width) {
  std::vector<std::string_view> lines;
  std::string_view rest = box.text;
  const auto most_lines = static_cast<int>(static_cast<float>(box.most_lines) * ui.text_scale());
  while (!rest.empty() && std::ssize(lines) + 1 < most_lines) {
    lines.push_back(rest.substr(0, line_length(ui, rest, width)));
    rest.remove_prefix(lines.back().size());
  }
  if (!rest.empty()) lines.push_back(rest);
  return lines;
}

void code_box(Ui& ui, Rect& room, const CodeBox& box) {
  flow_caption(ui, room, box.name);
  const float button_room = box.copy.empty() ? space::medium : size::touch;
  const float text_width = room.width - space::medium - button_room;
  const auto lines = code_lines(ui, box, text_width - 1);
  const float line_height = code_font(ui).line_height();
  const float text_height = line_height * static_cast<float>(lines.size());

  Rect frame = room.cut_top(text_height + size::touch - line_height, space::medium);
  ui.canvas().fill(frame, colour::chrome, size::control_radius);
  const Rect corner = frame.cut_right(button_room).cut_top(size::touch);
  frame.cut_left(space::medium);
  Rect text = frame.centred(text_width, text_height);
  ui.add({.name = std::string(box.text), .rect = text, .look = "code"});
  for (const std::string_view line : lines) {
    ui.canvas().text({text.x, text.cut_top(line_height).centre().y}, line, code_font(ui),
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
