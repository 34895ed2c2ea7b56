// Setting advice in the largest type that its room allows.
#include "ui/coach/advice.hpp"

#include <algorithm>
#include <utility>

#include "base/locale.hpp"
#include "base/text.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

// A single line needs less than a line of a paragraph.
float headline_height(const Ui& ui, Font font) { return ui.enlarged(font).size * 1.3F; }

Font full_headline(const Ui& ui) {
  return ui.shape() == Shape::Short ? font::heading : font::title;
}

// The figure gives way to a long headline. It never stands without the note that says what it is.
void draw_headline(Ui& ui, Rect row, const AdviceText& advice, Font font) {
  ui.add({.name = advice.sentence, .rect = row, .look = "advice"});
  const Colour ink = advice.reproves ? colour::coral : colour::gold;
  draw_icon(ui.canvas(), row.cut_left(font.size, 6), advice.reproves ? Icon::Warning : Icon::Hint,
            ink);
  const float needed = wanted_width(ui, advice.headline, font::heading) + space::small;
  const auto width_of = [&](const std::string& text, Font each) {
    return ui.canvas().text_width(text, each);
  };
  const float figure = width_of(advice.figure, font::body.bold());
  const float stacked = std::max(figure, width_of(advice.note, font::caption));
  if (!advice.figure.empty() && row.width - needed >= stacked) {
    const float note = width_of(advice.note, font::small);
    if (row.width - needed >= figure + 6 + note) {
      draw_label(ui, row.cut_right(figure, 6), advice.figure, {font::body.bold()});
      draw_label(ui, row.cut_right(note, 6), advice.note, {font::small, colour::text_muted});
    } else if (row.height >= 28) {
      Rect column = row.cut_right(stacked, 6).centred(stacked, 30);
      draw_label(ui, column.cut_top(16), advice.figure,
                 {font::small.bold(), colour::text, Align::Right});
      draw_label(ui, column, advice.note, {font::caption, colour::text_muted, Align::Right});
    }
  }
  draw_label(ui, row, advice.headline, {font, ink});
}

bool fits_at(Ui& ui, Rect room, std::string_view text, Font usual) {
  const Font font = ui.enlarged(usual);
  const auto lines = static_cast<float>(wrap(ui, room.width, text, font).size());
  return lines * font.size * tightest_leading <= room.height;
}

// As many whole sentences as fit. A player who has asked for larger text gets none that is small.
std::string_view opening_of(Ui& ui, Rect room, std::string_view text) {
  const Font least = ui.text_scale() > 1 ? font::body : font::small;
  const auto unenlarged = ui.usual_text();
  while (!fits_at(ui, room, text, least)) {
    const std::size_t stop = text.rfind(". ");
    if (stop == text.npos) return {};
    text = text.substr(0, stop + 1);
  }
  return text;
}

}  // namespace

AdviceText advice_for(const Ranking& ranking, std::string reason) {
  const MoveWorth& best = ranking.moves.front();
  return {.headline = best.name,
          // Translators: Before a figure, in very little room.
          .note = best.win ? tr("win chance") : tr("expect"),
          .figure = best.win ? best.win->figure() : decimal(best.points->expected, 1),
          .sentence = tr("Best: {move}.", best.name),
          .reason = std::move(reason)};
}

float advice_height(Ui& ui, float width, const AdviceText& advice) {
  return wanted_line_height(ui, full_headline(ui)) + paragraph_height(ui, width, advice.reason) +
         space::small;
}

void flow_advice(Ui& ui, Rect& room, const AdviceText& advice) {
  draw_headline(ui, room.cut_top(wanted_line_height(ui, full_headline(ui))), advice,
                full_headline(ui));
  flow_paragraph(ui, room, advice.reason);
}

bool fitted_advice(Ui& ui, Rect area, const AdviceText& advice) {
  Rect under_title = area;
  under_title.cut_top(headline_height(ui, font::title));
  const Font font =
      fits_at(ui, under_title, advice.reason, font::body) ? font::title : font::heading;
  const float most = area.height - size::least_touch - space::small;  // leaves room for Why?
  const Rect top = area.cut_top(std::min(headline_height(ui, font), most));
  if (fits_at(ui, area, advice.reason, font::small)) {
    draw_headline(ui, top, advice, font);
    paragraph(ui, area, advice.reason);
    return false;
  }
  const Button why{"why", tr("Why?")};
  Rect words = area;
  Rect corner =
      words.cut_right(ui.canvas().text_width(why.text, font::body.bold()) + 20, space::tiny);
  if (const std::string_view opening = opening_of(ui, words, advice.reason); !opening.empty()) {
    draw_headline(ui, top, advice, font);
    draw_paragraph(ui, words, opening);
  } else {
    // The figure takes the reason's place, and leaves the headline its row.
    AdviceText bare = advice;
    const std::string figure = std::exchange(bare.figure, "");
    draw_headline(ui, top, bare, font);
    words = area;
    corner = words.cut_right(button_width(ui, why), space::small);
    if (!figure.empty()) draw_label(ui, words, concat(advice.note, ' ', figure));
  }
  ui.add({.name = advice.reason, .rect = words});
  return button(ui, corner.inset(0, 2).centred(corner.width, size::touch), why);
}

std::optional<std::size_t> advice_dialog(Ui& ui, const AdviceText& advice, const Ranking& ranking,
                                         bool& open) {
  const float caption = ranking.moves.empty() ? 0 : font::small.line_height();
  const float list = ranking_height(ui, dialog_width(ui), ranking);
  const float height = advice_height(ui, dialog_width(ui), advice) + caption + list;
  Dialog dialog(ui, {"hint-dialog", tr("Coach"), height}, open);
  Rect& room = dialog.content();
  flow_advice(ui, room, advice);
  if (ranking.moves.empty()) return std::nullopt;
  label(ui, room.cut_top(caption), ranking.caption(),
        {font::small, colour::text_muted, Align::Right});
  const auto pressed = ranked_moves(ui, room.cut_top(list), ranking, Rows::ToPress);
  if (pressed) open = false;
  return pressed;
}

}  // namespace chance::ui
