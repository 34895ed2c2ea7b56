// Drawing a row of History.
#include "ui/screens/history/game_row.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "ui/games/registry.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

constexpr float row_height = 60;
constexpr float review_width = 88;

void draw_marks(Ui& ui, Rect line, const std::vector<std::string>& marks) {
  for (const std::string& mark : marks) {
    const float width = ui.canvas().text_width(mark, font::caption) + space::medium;
    const Rect pill = line.cut_left(width, space::tiny).inset(0, 1);
    ui.canvas().outline(pill, colour::gold_dark, pill.height / 2);
    draw_label(ui, pill, mark, {font::caption, colour::gold, Align::Centre, Role::Text, true});
  }
}

// The score gets its room first, and the words are shortened to what is left.
void draw_headline(Ui& ui, Rect line, const app::ResultText& headline, Font font) {
  const float score_width = ui.canvas().text_width(headline.score, font) + space::tiny;
  const float width =
      std::min(ui.canvas().text_width(headline.words, font), line.width - score_width);
  draw_label(ui, line.cut_left(width, space::tiny), headline.words,
             {.font = font, .may_shorten = true});
  draw_label(ui, line, headline.score, {font});
}

void draw_face(Ui& ui, Rect face, const GameRow& row, bool marks_below) {
  face = face.inset(space::small, space::tiny);
  const Rect picture = face.cut_left(ui.is_roomy() ? 72 : size::touch, space::small);
  draw_game_picture(ui.canvas(), picture, row.game);
  const Font font = ui.is_roomy() ? font::body.bold() : font::small.bold();
  const float line = font::small.line_height() + 1;
  face = face.centred(face.width, line * (marks_below ? 3 : 2));
  draw_headline(ui, face.cut_top(line), row.headline, font);

  Rect second = face.cut_top(line);
  const Font small = ui.is_roomy() ? font::small : font::caption;
  const Rect detail = second.cut_left(ui.canvas().text_width(row.detail, small) + 1, space::small);
  draw_label(ui, detail, row.detail,
             {.font = small, .colour = colour::text_muted, .may_shorten = true});
  draw_marks(ui, marks_below ? face : second, row.marks);
}

}  // namespace

RowAction game_row(Ui& ui, Rect& room, const GameRow& row) {
  const bool wide = room.width > 600;
  const bool marks_below = !wide && !row.marks.empty();
  Rect face = room.cut_top(row_height + (marks_below ? space::large : 0), space::tiny);
  const auto group = row_group(ui, face);
  const Rect background = face;
  const Rect bin = face.cut_right(size::touch).centred(size::touch, size::touch);
  const bool offers_review = wide && row.reviewable;
  const Rect review =
      offers_review ? face.cut_right(review_width).centred(review_width, size::touch) : Rect{};

  const std::string name = concat(row.headline.sentence(), ". ", row.detail,
                                  row.marks.empty() ? "" : ". ", join(row.marks, ", "));
  const Interaction touch =
      ui.add({.role = Role::Button, .id = "open-" + row.id, .name = name, .rect = face});
  ui.canvas().fill(background, touched(mix(colour::panel, colour::control, 0.55F), touch),
                   size::control_radius);
  draw_face(ui, face, row, marks_below);

  RowAction action = touch.activated ? RowAction::Open : RowAction::None;
  if (offers_review && button(ui, review,
                              {.id = "review-" + row.id,
                               .text = "Review",
                               .name = "Review: " + name,
                               .emphasis = Emphasis::Quiet})) {
    action = RowAction::Review;
  }
  if (button(ui, bin,
             {.id = "delete-" + row.id,
              .name = "Delete: " + name,
              .icon = Icon::Trash,
              .emphasis = Emphasis::Quiet})) {
    action = RowAction::Delete;
  }
  return action;
}

}  // namespace chance::ui
