// Drawing text in the size that fits, and shortening it where none does.
#include "ui/widgets/text.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"

namespace chance::ui {
namespace {

// A number with the spaces beside it, or the words between two numbers.
struct TextRun {
  std::string_view text;
  float width = 0;
  bool is_number = false;
};

// "135", "−3.9", "45/63," and "2nd" are numbers; "R2D2" and a long code are not.
bool reads_as_number(std::string_view word) {
  constexpr std::size_t longest = 16;
  const std::string lower = ascii_lower(word);
  return word.size() <= longest &&
         lower.find_first_of("0123456789") < lower.find_first_of("abcdefghijklmnopqrstuvwxyz");
}

std::vector<TextRun> runs_of(const Canvas& canvas, std::string_view text, Font font) {
  std::vector<TextRun> runs;
  std::size_t taken = 0;
  const auto take_to = [&](std::size_t end, bool is_number) {
    if (end <= taken) return;
    const std::string_view part = text.substr(taken, end - taken);
    runs.push_back({part, canvas.text_width(part, font), is_number});
    taken = end;
  };
  for (const std::string_view word : split(text)) {
    if (!reads_as_number(word)) continue;
    const auto start = static_cast<std::size_t>(word.data() - text.data());
    take_to(start == 0 ? 0 : start - 1, false);
    take_to(start + word.size() + 1, true);
  }
  take_to(text.size(), false);
  return runs;
}

// The width to which the longest runs of words must be cut for all of them to fit in `room`.
float widest_words(const std::vector<TextRun>& runs, float room) {
  std::vector<float> widths;
  for (const TextRun& run : runs) {
    if (run.is_number) {
      room -= run.width;
    } else {
      widths.push_back(run.width);
    }
  }
  std::ranges::sort(widths);
  for (auto left = static_cast<float>(widths.size()); const float width : widths) {
    if (width * left > room) return room / left;
    room -= width;
    --left;
  }
  return widths.empty() ? room : widths.back();
}

// The words give way and the numbers stay whole, since "1…" for 135 would be untrue and "Alex…"
// could be either Alexander 1 or Alexander 2. Returns false if the numbers alone are too wide.
bool draw_shortened(Canvas& canvas, Rect rect, std::string_view text, Font font, Colour colour) {
  const std::vector<TextRun> runs = runs_of(canvas, text, font);
  if (runs.size() == 1 && runs.front().is_number) {
    canvas.centred_text(rect.centre(), text, font, colour);
    return false;
  }
  Point start{rect.x, rect.centre().y};
  const float widest = widest_words(runs, rect.width);
  if (widest < canvas.text_width("…", font)) {
    canvas.text(start, text, font, colour, rect.width);
    return std::ranges::none_of(runs, &TextRun::is_number);
  }
  for (const TextRun& run : runs) {
    start.x += canvas.text(start, run.text, font, colour, run.is_number ? rect.width : widest);
  }
  return true;
}

void draw_line(Ui& ui, Rect rect, std::string_view text, Font font, const TextStyle& style) {
  const float width = ui.canvas().text_width(text, font);
  const float spare = rect.width - width;
  if (spare < -fit_tolerance) {
    if (rect.width >= width * narrowest_letters) {
      ui.canvas().narrowed_text({rect.x, rect.centre().y}, text, font, style.colour, rect.width);
      return;
    }
    const bool kept_numbers = draw_shortened(ui.canvas(), rect, text, font, style.colour);
    if (!style.may_shorten || !kept_numbers) ui.report_clipped(text);
    return;
  }
  const float indent = std::max(0.0F, spare) * static_cast<float>(style.align) / 2;
  ui.canvas().text({rect.x + indent, rect.centre().y}, text, font, style.colour);
}

}  // namespace

// A label that is far too long, or a long name, is smaller alone and does not take the others
// along.
Font matched_font(Ui& ui, Rect rect, std::string_view text, const TextStyle& style) {
  Font font = label_font_for(ui, rect, text, style.font);
  const float least_shared = style.font.size - (style.may_shorten ? 0 : 2);
  const SharedSizes::Kind kind{style.font.size, static_cast<int>(std::lround(rect.height)),
                               static_cast<std::uint8_t>(style.align), std::string(style.set)};
  font.size = std::min(font.size, ui.shared_size(kind, std::max(font.size, least_shared)));
  return font;
}

void draw_label(Ui& ui, Rect rect, std::string_view text, const TextStyle& style) {
  if (text.empty()) return;
  const Font font = matched_font(ui, rect, text, style);
  std::vector<std::string_view> lines = label_lines(ui, rect, text, font);
  if (lines.size() == 1 && font.size <= font::caption.size) {
    lines = label_lines(ui, {0, 0, rect.width / narrowest_letters, rect.height}, text, font);
  }
  const int rows = static_cast<int>(lines.size());
  rect = rect.centred(rect.width, static_cast<float>(rows) * font.size * tightest_leading);
  for (int row = 0; const std::string_view line : lines) {
    draw_line(ui, rect.row(row++, rows), line, font, style);
  }
}

void label(Ui& ui, Rect rect, std::string_view text, const TextStyle& style) {
  if (text.empty()) return;
  draw_label(ui, rect, text, style);
  ui.add({.role = style.role, .name = std::string(text), .rect = rect});
}

void draw_paragraph(Ui& ui, Rect rect, std::string_view text, const TextStyle& style) {
  const Font font = paragraph_font_for(ui, rect, text, style.font);
  const std::vector<std::string_view> lines = paragraph_lines(ui, rect.width, text, font);
  const float room = std::max(0.0F, rect.height + fit_tolerance);
  const std::size_t rows =
      std::min(lines.size(), static_cast<std::size_t>(room / (font.size * tightest_leading)));
  if (rows < lines.size() && (rows == 0 || !style.may_shorten)) ui.report_clipped(text);
  for (std::size_t row = 0; row < rows; ++row) {
    // The last row takes all that is left, so that it ends in an ellipsis and loses no number.
    std::string line(lines[row]);
    for (std::size_t next = row + 1; row + 1 == rows && next < lines.size(); ++next) {
      line += concat(' ', lines[next]);
    }
    const Rect place =
        rect.cut_top(std::min(leading(font, style.font), room / static_cast<float>(rows)));
    draw_line(ui, place, line, label_font_for(ui, {0, 0, place.width, 0}, line, font), style);
  }
}

void paragraph(Ui& ui, Rect rect, std::string_view text, const TextStyle& style) {
  if (text.empty()) return;
  draw_paragraph(ui, rect, text, style);
  ui.add({.role = style.role, .name = std::string(text), .rect = rect});
}

float paragraph_height(Ui& ui, float width, std::string_view text, Font font) {
  constexpr float endless = 1e6F;
  const Font drawn = paragraph_font_for(ui, {0, 0, width, endless}, text, font);
  return static_cast<float>(wrap(ui, width, text, drawn).size()) * leading(drawn, font);
}

void flow_paragraph(Ui& ui, Rect& area, std::string_view text, const TextStyle& style, float gap) {
  paragraph(ui, area.cut_top(paragraph_height(ui, area.width, text, style.font), gap), text, style);
}

float caption_height(const Ui& ui) {
  return space::huge + ui.enlarged(font::small).size - font::small.size;
}

void flow_caption(Ui& ui, Rect& area, std::string_view text) {
  label(ui, area.cut_top(caption_height(ui)), text, {font::small.bold()});
}

void describe(Ui& ui, std::string_view text, Role role) {
  ui.add({.role = role, .name = std::string(text)});
}

}  // namespace chance::ui
