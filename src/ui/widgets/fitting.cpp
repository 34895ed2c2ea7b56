// Trying sizes from the largest down.
#include "ui/widgets/fitting.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace chance::ui {
namespace {

// Each size bakes its own glyphs, so there are few.
constexpr auto size_steps = std::to_array<float>({40, 32, 28, 24, 22, 20, 18, 17, 16, 15, 14, 13});

constexpr std::string_view separator = " ·";

// "Keep 2" over "2 4 4" would read as two dice, and no line begins with a separator.
bool may_break_at(std::string_view text, std::size_t space) {
  const auto is_face = [&](std::size_t at) {
    return at < text.size() && text[at] >= '1' && text[at] <= '6';
  };
  return !(is_face(space - 1) && is_face(space + 1)) && !text.substr(space).starts_with(separator);
}

// A list breaks between its items, and a sentence not beside a number: "Player" over "1 wins".
bool breaks_well_at(std::string_view text, std::size_t space) {
  const std::string_view before = text.substr(0, space);
  if (text.find(separator) != text.npos) return before.ends_with(separator);
  const auto is_digit = [&](std::size_t at) {
    return at < text.size() && text[at] >= '0' && text[at] <= '9';
  };
  const bool ends_clause = before.find_last_of(".,:;!?") + 1 == before.size();
  return ends_clause || (!is_digit(space - 1) && !is_digit(space + 1));
}

// The end of a line parts two items as well as a separator does.
std::string_view without_separator(std::string_view line) {
  if (line.ends_with(separator)) line.remove_suffix(separator.size());
  return line;
}

// The first font that `fits`, from the player's size down through the usual one to a caption's.
template <class Fits>
Font largest_font(const Ui& ui, Font usual, const Fits& fits) {
  Font font = ui.enlarged(usual);
  while (font.size > std::min(usual.size, font::caption.size) && !fits(font)) {
    const auto step =
        std::ranges::find_if(size_steps, [&](float size) { return size < font.size; });
    const float next = step != size_steps.end() ? *step : 0;
    font.size = std::max(next, font.size > usual.size ? usual.size : font::caption.size);
  }
  return font;
}

bool fits_across(Ui& ui, float width, std::string_view line, Font font) {
  return ui.canvas().text_width(line, font) <= width + fit_tolerance;
}

bool fits_down(float height, std::size_t lines, Font font) {
  return static_cast<float>(lines) * font.size * tightest_leading <= height + fit_tolerance;
}

// The length of a word up to and with its first hyphen or dash. A range of numbers is one part.
std::size_t first_part(std::string_view word) {
  if (word.front() >= '0' && word.front() <= '9') return word.size();
  for (const std::string_view mark : {"-", "–"}) {
    if (const std::size_t at = word.find(mark, 1); at != word.npos) return at + mark.size();
  }
  return word.size();
}

// Where a line may end: after a word, and after the hyphens of a word that no line could hold.
std::vector<std::string_view> pieces_of(Ui& ui, float width, std::string_view text, Font font) {
  std::vector<std::string_view> pieces;
  for (std::string_view word : split(text)) {
    for (std::size_t end = first_part(word);
         end < word.size() && !fits_across(ui, width, word, font); end = first_part(word)) {
      pieces.push_back(word.substr(0, end));
      word.remove_prefix(end);
    }
    pieces.push_back(word);
  }
  return pieces;
}

// The runs of words between the good places for a break.
std::vector<std::string_view> phrases_of(std::string_view text) {
  std::vector<std::string_view> phrases;
  std::size_t start = 0;
  for (std::size_t at = text.find(' '); at != text.npos; at = text.find(' ', at + 1)) {
    if (!breaks_well_at(text, at)) continue;
    phrases.push_back(text.substr(start, at - start));
    start = at + 1;
  }
  phrases.push_back(text.substr(start));
  return phrases;
}

// Adds lines with as many of the pieces, which follow one another in one text, as fit.
void fill_lines(Ui& ui, float width, const std::vector<std::string_view>& pieces, Font font,
                std::vector<std::string_view>& lines) {
  std::string_view line;
  for (const std::string_view piece : pieces) {
    const std::string_view longer(line.empty() ? piece.begin() : line.begin(), piece.end());
    if (line.empty() || fits_across(ui, width, longer, font)) {
      line = longer;
    } else {
      lines.push_back(line);
      line = piece;
    }
  }
  lines.push_back(line);
}

}  // namespace

float wanted_width(Ui& ui, std::string_view text, Font font) {
  return ui.canvas().text_width(text, ui.enlarged(font));
}

float wanted_line_height(const Ui& ui, Font font) { return leading(ui.enlarged(font), font); }

float leading(Font font, Font usual) {
  // Larger letters need no larger gaps between their lines.
  return std::min(font.line_height(), usual.line_height() + font.size - usual.size);
}

std::vector<std::string_view> wrap(Ui& ui, float width, std::string_view text, Font font) {
  std::vector<std::string_view> lines;
  for (const std::string_view part : split(text, "\n"))
    fill_lines(ui, width, pieces_of(ui, width, part, font), font, lines);
  return lines;
}

std::vector<std::string_view> paragraph_lines(Ui& ui, float width, std::string_view text,
                                              Font font) {
  std::vector<std::string_view> lines;
  for (const std::string_view part : split(text, "\n")) {
    const std::vector<std::string_view> full = wrap(ui, width, part, font);
    std::vector<std::string_view> phrased;
    if (full.size() > 1) fill_lines(ui, width, phrases_of(part), font, phrased);
    const auto fits = [&](std::string_view line) { return fits_across(ui, width, line, font); };
    const bool costs_nothing = phrased.size() == full.size() && std::ranges::all_of(phrased, fits);
    // A sentence must not look as if it had ended.
    const auto is_stub = [&](std::string_view line) {
      return !line.ends_with(separator) && fits_across(ui, width / 2, line, font);
    };
    const bool better = costs_nothing && std::none_of(phrased.begin(), phrased.end() - 1, is_stub);
    for (const std::string_view line : better ? phrased : full)
      lines.push_back(without_separator(line));
  }
  return lines;
}

std::vector<std::string_view> label_lines(Ui& ui, Rect room, std::string_view text, Font font) {
  std::vector<std::string_view> lines = {text};
  if (!fits_down(room.height, 2, font) || fits_across(ui, room.width, text, font)) return lines;
  const Canvas& canvas = ui.canvas();
  float narrowest = room.width + fit_tolerance;
  for (std::size_t at = text.find(' '); at != text.npos; at = text.find(' ', at + 1)) {
    const std::string_view upper = without_separator(text.substr(0, at));
    const std::string_view lower = text.substr(at + 1);
    const float first = canvas.text_width(upper, font);
    if (first > narrowest) break;
    const float width = std::max(first, canvas.text_width(lower, font));
    // "3" over "hands" is worse than one line in smaller type.
    const bool strands =
        std::min(upper.size(), lower.size()) <= 2 && font.size > font::caption.size;
    if (width > narrowest || strands || !may_break_at(text, at)) continue;
    narrowest = width;
    lines = {upper, lower};
  }
  return lines;
}

Font label_font_for(Ui& ui, Rect room, std::string_view text, Font usual) {
  const auto fits_on_one = [&](Font font) {
    return (font.size <= usual.size || fits_down(room.height, 1, font)) &&
           fits_across(ui, room.width, text, font);
  };
  const Font for_one = largest_font(ui, usual, fits_on_one);
  constexpr float worth_a_second_line = 1.15F;
  const float to_beat = fits_on_one(for_one) ? for_one.size * worth_a_second_line : 0;
  const Font for_two = largest_font(ui, usual, [&](Font font) {
    return font.size <= to_beat || label_lines(ui, room, text, font).size() == 2;
  });
  return for_two.size > to_beat ? for_two : for_one;
}

Font paragraph_font_for(Ui& ui, Rect room, std::string_view text, Font usual) {
  return largest_font(ui, usual, [&](Font font) {
    const std::vector<std::string_view> lines = wrap(ui, room.width, text, font);
    // One long word, such as a name, must not make all the others smaller than usual.
    const auto is_whole = [&](std::string_view line) {
      return font.size <= usual.size || fits_across(ui, room.width, line, font);
    };
    return fits_down(room.height, lines.size(), font) && std::ranges::all_of(lines, is_whole);
  });
}

}  // namespace chance::ui
