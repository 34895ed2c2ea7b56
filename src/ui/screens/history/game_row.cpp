// Drawing a row of History.
#include "ui/screens/history/game_row.hpp"

#include <algorithm>

#include "base/message.hpp"
#include "base/text.hpp"
#include "ui/games/registry.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

constexpr float review_width = 88;
constexpr float picture_height = 52;
constexpr float least_words_width = 64;

// The text up to and with the last space or dash before its end; empty if it has none.
std::string_view before_last_break(std::string_view text) {
  for (std::size_t size = text.size(); size-- > 0;) {
    const std::string_view start = text.substr(0, size);
    if (start.ends_with(' ') || start.ends_with("–")) return start;
  }
  return {};
}

// The text of a row. It is laid out before it is drawn, since the row's height depends on it.
class RowText {
 public:
  RowText(Ui& ui, const GameRow& row, float width) : ui_(ui), width_(width) {
    const Font strong = ui.is_roomy() ? font::body.bold() : font::small.bold();
    const Font small = ui.is_roomy() ? font::small : font::caption;
    if (row.scores.words.empty()) {
      add_scored(row.headline, {strong});
    } else {
      add(row.headline.words, {strong}, 0);
    }
    add_scored(row.scores, {small});
    new_line();
    add(row.detail, {small, colour::text_muted}, space::small);
    for (const std::string& mark : row.marks) add_mark(mark);
  }

  float height() const { return pieces_.back().rect.bottom(); }

  void draw(Point origin) const {
    for (const Piece& piece : pieces_) {
      Rect rect = piece.rect;
      rect.x += origin.x;
      rect.y += origin.y;
      if (piece.outlined)
        ui_.canvas().outline(rect.inset(0, 1), colour::gold_dark, rect.height / 2 - 1);
      draw_label(ui_, rect, piece.text, piece.style);
    }
  }

 private:
  struct Piece {
    std::string text;
    TextStyle style;
    Rect rect;
    bool outlined = false;
  };

  float line_height() const { return wanted_line_height(ui_, font::small) + 1; }

  float width_of(std::string_view text, Font font) const {
    return text.empty() ? 0 : wanted_width(ui_, text, font) + 1;
  }

  void new_line() {
    if (next_.x > 0) next_ = {0, next_.y + line_height()};
  }

  // On the present line if there is room, and otherwise on the next.
  Rect place(float width, float gap) {
    if (next_.x + width > width_) new_line();
    const Rect rect{next_.x, next_.y, std::min(width, width_), line_height()};
    next_.x += width + gap;
    return rect;
  }

  // Text that is too long for a line goes on after a space or a dash, so no number is cut.
  void add(std::string_view text, const TextStyle& style, float gap) {
    while (!text.empty()) {
      std::string_view part = text;
      while (width_of(part, style.font) > width_ && !before_last_break(part).empty()) {
        part = before_last_break(part);
      }
      // A short number does not end up alone.
      if (const std::size_t left = text.size() - part.size();
          left > 0 && left <= 2 && !before_last_break(part).empty())
        part = before_last_break(part);
      text.remove_prefix(part.size());
      pieces_.push_back({std::string(part), style, place(width_of(part, style.font), gap)});
    }
  }

  // Names are shortened to make room for a score, until too little of them would be left. Larger
  // text has the score go on to the next line instead.
  void add_scored(const app::ResultText& text, TextStyle style) {
    if (text.words.empty()) return;
    new_line();
    const float beside = width_ - width_of(text.score, style.font) - space::tiny - 1;
    const bool own_line = beside < least_words_width || ui_.text_scale() > 1;
    const float width = std::min(width_of(text.words, style.font), own_line ? width_ : beside);
    style.may_shorten = true;
    pieces_.push_back({text.words, style, place(width, space::tiny)});
    style.may_shorten = false;
    add(text.score, style, 0);
  }

  void add_mark(const std::string& mark) {
    pieces_.push_back({mark,
                       {font::caption, colour::gold, Align::Centre},
                       place(width_of(mark, font::caption) + space::medium, space::tiny),
                       true});
  }

  Ui& ui_;
  float width_;
  Point next_;
  std::vector<Piece> pieces_;
};

std::string spoken_name(const GameRow& row) {
  std::vector<std::string> parts = {row.headline.sentence(), row.scores.sentence(), row.detail,
                                    join(row.marks, ", ")};
  std::erase(parts, "");
  return join(parts, ". ");
}

}  // namespace

RowAction game_row(Ui& ui, Rect& room, const GameRow& row) {
  const bool offers_review = room.width > 600 && row.reviewable;
  // On a phone, larger text needs the picture's room.
  const bool pictured = room.width > 320 * ui.text_scale() || ui.text_scale() == 1;
  const float picture_width = ui.is_roomy() ? 72 : pictured ? size::touch : 0;
  const float buttons_width = size::touch + (offers_review ? review_width : 0);
  const RowText text(ui, row, room.width - buttons_width - picture_width - 2 * space::small);

  Rect face = room.cut_top(std::max(text.height() + space::large, picture_height + space::small),
                           space::tiny);
  const auto group = row_group(ui, face);
  const Rect background = face;
  const Rect bin = face.cut_right(size::touch).centred(size::touch, size::touch);
  const Rect review =
      offers_review ? face.cut_right(review_width).centred(review_width, size::touch) : Rect{};

  const std::string name = spoken_name(row);
  const Interaction touch =
      ui.add({.role = Role::Button, .id = "open-" + row.id, .name = name, .rect = face});
  ui.canvas().fill(background, touched(mix(colour::panel, colour::control, 0.55F), touch),
                   size::control_radius);
  face.cut_left(space::small);
  const Rect picture = face.cut_left(picture_width, space::small);
  if (picture_width > 0)
    draw_game_picture(ui.canvas(), picture.centred(picture_width, picture_height), row.game);
  text.draw(face.centred(face.width, text.height()).origin());

  RowAction action = touch.activated ? RowAction::Open : RowAction::None;
  if (offers_review && button(ui, review,
                              {.id = "review-" + row.id,
                               .text = tr("Review"),
                               .name = tr("Review: {game}", name),
                               .emphasis = Emphasis::Quiet})) {
    action = RowAction::Review;
  }
  if (button(ui, bin,
             {.id = "delete-" + row.id,
              .name = tr("Delete: {game}", name),
              .icon = Icon::Trash,
              .emphasis = Emphasis::Quiet})) {
    action = RowAction::Delete;
  }
  return action;
}

}  // namespace chance::ui
