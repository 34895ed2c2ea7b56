// Sharing a line's room between its numbers and the words around them.
#include "ui/widgets/shortening.hpp"

#include <algorithm>
#include <vector>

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

}  // namespace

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

}  // namespace chance::ui
