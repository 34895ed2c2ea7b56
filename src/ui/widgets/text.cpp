// Fitting and wrapping text.
#include "ui/widgets/text.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "ui/widgets/shortening.hpp"

namespace chance::ui {
namespace {

// Layouts are sums of fractions, and may fall short by a hair.
constexpr float tolerance = 0.5F;

Font fitting_font(Ui& ui, float room, std::string_view text, Font font) {
  for (const Font step : {font::title, font::heading, font::body, font::small, font::caption}) {
    if (ui.canvas().text_width(text, font) <= room + tolerance) break;
    font.size = std::min(font.size, step.size);
  }
  return font;
}

}  // namespace

std::vector<std::string_view> wrap(Ui& ui, float width, std::string_view text, Font font) {
  std::vector<std::string_view> lines;
  for (const std::string_view part : split(text, "\n")) {
    std::string_view line;
    for (const std::string_view word : split(part)) {
      const std::string_view longer(line.empty() ? word.begin() : line.begin(), word.end());
      if (line.empty() || ui.canvas().text_width(longer, font) <= width + tolerance) {
        line = longer;
      } else {
        lines.push_back(line);
        line = word;
      }
    }
    lines.push_back(line);
  }
  return lines;
}

void draw_label(Ui& ui, Rect rect, std::string_view text, const TextStyle& style) {
  const Font font = fitting_font(ui, rect.width, text, style.font);
  const float spare = rect.width - ui.canvas().text_width(text, font);
  if (spare < -tolerance) {
    const bool kept_numbers = draw_shortened(ui.canvas(), rect, text, font, style.colour);
    if (!style.may_shorten || !kept_numbers) ui.report_clipped(text);
    return;
  }
  const float indent = std::max(0.0F, spare) * static_cast<float>(style.align) / 2;
  ui.canvas().text({rect.x + indent, rect.centre().y}, text, font, style.colour);
}

void label(Ui& ui, Rect rect, std::string_view text, const TextStyle& style) {
  if (text.empty()) return;
  draw_label(ui, rect, text, style);
  ui.add({.role = style.role, .name = std::string(text), .rect = rect});
}

void draw_paragraph(Ui& ui, Rect rect, std::string_view text, const TextStyle& style) {
  const float line_height = style.font.line_height();
  const std::vector<std::string_view> lines = wrap(ui, rect.width, text, style.font);
  const auto rows = static_cast<std::size_t>(std::max(0.0F, rect.height + tolerance) / line_height);
  if (rows < lines.size() && (rows == 0 || !style.may_shorten)) ui.report_clipped(text);
  for (std::size_t row = 0; row < std::min(rows, lines.size()); ++row) {
    // The last row takes all that is left, so that it ends in an ellipsis and loses no number.
    std::string line(lines[row]);
    for (std::size_t next = row + 1; row + 1 == rows && next < lines.size(); ++next) {
      line += concat(' ', lines[next]);
    }
    draw_label(ui, rect.cut_top(line_height), line, style);
  }
}

void paragraph(Ui& ui, Rect rect, std::string_view text, const TextStyle& style) {
  if (text.empty()) return;
  draw_paragraph(ui, rect, text, style);
  ui.add({.role = style.role, .name = std::string(text), .rect = rect});
}

float paragraph_height(Ui& ui, float width, std::string_view text, Font font) {
  return static_cast<float>(wrap(ui, width, text, font).size()) * font.line_height();
}

void flow_paragraph(Ui& ui, Rect& area, std::string_view text, const TextStyle& style, float gap) {
  paragraph(ui, area.cut_top(paragraph_height(ui, area.width, text, style.font), gap), text, style);
}

void describe(Ui& ui, std::string_view text, Role role) {
  ui.add({.role = role, .name = std::string(text)});
}

}  // namespace chance::ui
