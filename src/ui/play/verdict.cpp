// Drawing who won.
#include "ui/play/verdict.hpp"

#include <algorithm>
#include <utility>

#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "ui/art/icons.hpp"
#include "ui/widgets/pieces.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

constexpr float trophy_size = 88;

void draw_trophy(Canvas& canvas, Rect place) {
  const Point centre = place.centre();
  const float radius = place.height / 2;
  canvas.disc(centre, radius, colour::gold_face.faded(0.14F, 0.3F));
  canvas.disc(centre, radius * 0.82F, colour::gold_face);
  draw_icon(canvas, Rect::around(centre, radius, radius), Icon::Trophy, colour::ink);
}

}  // namespace

Verdict::Verdict(Ui& ui, const Match& match, std::string notes, float width, float most_height)
    : ui_(ui),
      match_(match),
      headline_(app::result_headline(match)),
      notes_(std::move(notes)),
      won_(app::is_cause_for_cheer(match)),
      notes_font_(ui.is_roomy() ? font::body : font::small) {
  const int players = match.setup().players;
  const auto notes_height = [&] {
    float height = 0;
    for (const std::string_view line : split(notes_, "\n"))
      height += paragraph_height(ui, width, line, notes_font_);
    return height;
  };
  if (notes_height() > 2 * wanted_line_height(ui, notes_font_) + fit_tolerance) {
    notes_font_ = ui.is_roomy() ? font::small : font::caption;
  }
  columns_ = ui.is_roomy() ? (players + 2) / 3 : players == 4 ? 2 : std::min(players, 3);
  // A phone gives each player a whole row if it can.
  constexpr float room_for_words = 150;
  const bool row_each =
      !ui.is_roomy() &&
      static_cast<float>(players) * (size::touch + space::tiny) + room_for_words <= most_height;
  if (row_each) columns_ = 1;
  // Alone, there is nobody to be ranked against.
  const int rows = players == 1 ? 0 : (players + columns_ - 1) / columns_;
  const float row = ui.is_roomy() || row_each ? size::touch : 36;
  ranking_height_ = static_cast<float>(rows) * (row + space::tiny);
  const float below = ranking_height_ + notes_height();

  const bool grand = ui.is_roomy() || (ui.shape() == Shape::Narrow && won_ && players <= 3);
  for (const Font font : {font::heading, font::title, grand ? font::display : font::title}) {
    const float trophy = won_ ? wanted_line_height(ui, font) : 0;
    const bool leaves_room =
        font.size == font::heading.size || wanted_line_height(ui, font) + below <= most_height;
    if (leaves_room && wanted_width(ui, headline_, font) + trophy <= width) headline_font_ = font;
  }
  headline_height_ = paragraph_height(ui, width, headline_, headline_font_);
  height_ = headline_height_ + below;
}

std::optional<int> Verdict::draw(Rect area, const ChipButton& button) const {
  const auto scroll = ui_.scroll("ending", "", area, height_);
  const float trophy = trophy_size + space::small;
  const bool trophy_above = won_ && area.height >= height_ + trophy;
  Rect room = scroll.content.centred(area.width, height_ + (trophy_above ? trophy : 0));
  if (trophy_above) draw_trophy(ui_.canvas(), room.cut_top(trophy_size, space::small));
  draw_headline(room.cut_top(headline_height_), won_ && !trophy_above);
  const Rect ranking = room.cut_top(ranking_height_).inset(0, space::tiny / 2);
  const std::optional<int> pressed =
      ranking_height_ > 0 ? draw_ranking(ranking, button) : std::nullopt;
  for (const std::string_view line : split(notes_, "\n")) {
    flow_paragraph(ui_, room, line,
                   {notes_font_, colour::text_muted, Align::Centre, Role::Text, true}, 0);
  }
  return pressed;
}

std::optional<int> Verdict::draw_ranking(Rect area, const ChipButton& button) const {
  const auto group = ui_.open({.role = Role::Group, .name = tr("Ranking"), .rect = area});
  const int rows = (match_.setup().players + columns_ - 1) / columns_;
  std::optional<int> pressed;
  for (int index = 0; const app::Placed& placed : app::ranking(match_)) {
    PlayerChip chip{player_tag(match_, placed.seat), grouped(placed.score)};
    chip.place = concat(placed.tied ? "=" : "", placed.ordinal());
    // Translators: {place} is such as "1st".
    std::string name = tr_n("{place}: {name}, {count} point", "{place}: {name}, {count} points",
                            placed.score, chip.place, chip.player.name);
    chip.button = button ? button(placed) : Node{.name = std::move(name)};
    if (player_chip(ui_, area.cell(index++, columns_, rows, space::tiny), chip))
      pressed = placed.seat;
  }
  return pressed;
}

// A screen reader gets the whole sentence, with the score.
void Verdict::draw_headline(Rect row, bool with_trophy) const {
  ui_.add({.role = Role::Heading, .name = app::outcome_in_points(match_), .rect = row});
  const float width = row.height + wanted_width(ui_, headline_, headline_font_);
  if (with_trophy && width <= row.width) {
    row = row.centred(width, row.height);
    draw_trophy(ui_.canvas(),
                row.cut_left(row.height).inset(row.height * 0.1F).moved({-space::tiny, 0}));
  }
  const bool lost = !won_ && (match_.setup().players > 1 || match_.record().challenge);
  draw_paragraph(
      ui_, row, headline_,
      {headline_font_, lost ? colour::text : colour::gold, Align::Centre, Role::Text, true});
}

}  // namespace chance::ui
