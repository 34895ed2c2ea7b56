// Drawing who won.
#include "ui/play/verdict.hpp"

#include <algorithm>
#include <utility>

#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/sentences.hpp"
#include "base/text.hpp"
#include "games/menu_text.hpp"
#include "ui/art/confetti.hpp"
#include "ui/games/registry.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

constexpr float least_trophy = 56;
constexpr float most_trophy = 136;
constexpr float lowest_chip = 36;
constexpr float narrowest_chip = 86;
constexpr float widest_chip = 420;

std::string common_notes(const OpenGame& game) {
  const Match& match = game.match();
  return sentences(
      {app::is_loss(match) ? std::string(menu_text::better_luck) : app::result_margin(match),
       game.tally(), app::result_marks(match.record())},
      "\n");
}

}  // namespace

Verdict::Verdict(OpenGame& game, Rect room, const std::string& notes)
    : game_(game),
      ui_(game.ui()),
      width_(room.width),
      cheers_(app::is_cause_for_cheer(game.match())),
      headline_(app::result_headline(game.match())),
      bright_side_(game.feats().empty() ? game.consolation() : game.feats()),
      notes_(sentences({common_notes(game), notes}, "\n")),
      rows_(rows_of(game.match())),
      bright_font_(ui_.is_roomy() ? font::heading : font::body.bold()),
      notes_font_(ui_.is_roomy() ? font::body : font::small) {
  const float trophy = cheers_ ? least_trophy : 0;
  if (!fit_ranking(room.height - trophy)) {
    notes_font_ = ui_.is_roomy() ? font::small : font::caption;
    if (!fit_ranking(room.height - trophy)) fit_ranking(room.height);
  }
  // The headline takes what is left, short of the trophy's row if there can be one.
  const float height = room.height - (least_height() + trophy <= room.height ? trophy : 0);
  for (const Font larger : {font::title, font::display}) {
    const Font before = std::exchange(headline_font_, larger);
    const bool too_loud = !cheers_ && larger.size == font::display.size;
    if (too_loud || wanted_width(ui_, headline_, larger) + trophy > width_ ||
        least_height() > height)
      headline_font_ = before;
  }
}

std::vector<Verdict::Row> Verdict::rows_of(const Match& match) {
  const std::vector<PlayerTag> tags = player_tags(match);
  std::vector<Row> rows;
  for (const app::Placed& placed : app::ranking(match))
    rows.push_back({tags[static_cast<std::size_t>(placed.seat)], placed});
  if (rows.size() > 1) return rows;
  const auto& challenge = match.record().challenge;
  if (!challenge) return {};

  app::Placed& own = rows.front().placed;
  own.place = own.score < challenge->score ? 2 : 1;
  own.tied = own.score == challenge->score;
  const app::Placed theirs{0, challenge->score, own.score > challenge->score ? 2 : 1, own.tied};
  rows.insert(theirs.place == 1 ? rows.begin() : rows.end(),
              {Player{challenge->name}, theirs, true});
  return rows;
}

// With as few columns as it can. If none fits, it is left as low as it gets.
bool Verdict::fit_ranking(float height) {
  const int count = std::max(1, static_cast<int>(rows_.size()));
  const int most_columns = std::clamp(
      static_cast<int>(width_ / (narrowest_chip * ui_.text_scale())), 1, count > 6 ? 4 : 3);
  const int fewest_rows = (count + most_columns - 1) / most_columns;
  for (columns_ = 1;; ++columns_) {
    for (const float row : {size::touch, lowest_chip}) {
      row_height_ = row;
      if (least_height() <= height) return true;
    }
    if (columns_ * fewest_rows >= count) return false;
  }
}

float Verdict::ranking_height() const {
  const int rows = (static_cast<int>(rows_.size()) + columns_ - 1) / columns_;
  return rows == 0 ? 0 : static_cast<float>(rows) * (row_height_ + space::tiny) + space::tiny;
}

float Verdict::least_height() const {
  float height = paragraph_height(ui_, width_, headline_, headline_font_) +
                 paragraph_height(ui_, width_, bright_side_, bright_font_) + ranking_height();
  for (const std::string_view line : split(notes_, "\n"))
    height += paragraph_height(ui_, width_, line, notes_font_);
  return height;
}

std::optional<int> Verdict::draw(Rect area, const ChipButton& button) const {
  game_.tell_end(app::outcome_in_points(game_.match()));
  const float height = least_height();
  const auto scroll = ui_.scroll("ending", "", area, height);
  const float spare = area.height - height;
  const float picture = spare >= least_trophy ? std::min(spare, most_trophy) : 0;
  Rect room = scroll.content.centred(width_, height + picture);
  if (picture > 0) draw_picture(room.cut_top(picture).inset(0, 2));
  draw_headline(room.cut_top(paragraph_height(ui_, width_, headline_, headline_font_)),
                cheers_ && picture == 0);
  // Where some must be scrolled to, it is not the scores.
  const bool scores_first = spare < 0;
  const TextStyle bright{bright_font_, colour::mint, Align::Centre, Role::Text, true};
  if (!scores_first) flow_paragraph(ui_, room, bright_side_, bright, 0);
  const Rect ranking = room.cut_top(ranking_height()).inset(0, space::tiny);
  const std::optional<int> pressed = rows_.empty() ? std::nullopt : draw_ranking(ranking, button);
  if (scores_first) flow_paragraph(ui_, room, bright_side_, bright, 0);
  for (const std::string_view line : split(notes_, "\n")) {
    flow_paragraph(ui_, room, line,
                   {notes_font_, colour::text_muted, Align::Centre, Role::Text, true}, 0);
  }
  return pressed;
}

void Verdict::draw_picture(Rect place) const {
  if (cheers_) return draw_trophy(ui_.canvas(), place);
  draw_game_picture(ui_.canvas(), place.inset(0, space::tiny), game_.match().record().game);
}

// A screen reader gets the whole sentence, with the score.
void Verdict::draw_headline(Rect row, bool with_trophy) const {
  ui_.add({.role = Role::Heading, .name = app::outcome_in_points(game_.match()), .rect = row});
  const float side = wanted_line_height(ui_, headline_font_);
  const float width = side + space::tiny + wanted_width(ui_, headline_, headline_font_);
  if (with_trophy && width <= row.width) {
    row = row.centred(width, row.height);
    draw_trophy(ui_.canvas(), row.cut_left(side, space::tiny));
  }
  draw_paragraph(
      ui_, row, headline_,
      {headline_font_, cheers_ ? colour::gold : colour::text, Align::Centre, Role::Text, true});
}

std::optional<int> Verdict::draw_ranking(Rect area, const ChipButton& button) const {
  area = area.centred(widest_chip * static_cast<float>(columns_), area.height);
  const auto group = ui_.open({.role = Role::Group, .name = tr("Ranking"), .rect = area});
  const int rows = (static_cast<int>(rows_.size()) + columns_ - 1) / columns_;
  std::optional<int> pressed;
  for (int index = 0; const auto& [player, placed, challenger] : rows_) {
    PlayerChip chip{player, with_minus_sign(grouped(placed.score))};
    if (placed.place > 0) {
      chip.has_turn = placed.place == 1;  // for the gold ring
      chip.place = concat(placed.tied ? "=" : "", placed.ordinal());
      // Translators: {place} is such as "1st".
      std::string name = tr_n("{place}: {name}, {count} point", "{place}: {name}, {count} points",
                              placed.score, chip.place, player.name);
      chip.button = button && !challenger ? button(placed) : Node{.name = std::move(name)};
    } else {
      chip.place = "–";
    }
    // Inset, since the scrolling area would cut off the ring.
    if (player_chip(ui_, area.inset(3, 0).cell(index++, columns_, rows, space::tiny), chip))
      pressed = placed.seat;
  }
  return pressed;
}

Rect cut_ways_on(const Ui& ui, Rect& area) {
  constexpr float height = size::main_action + space::small + size::touch;
  if (ui.shape() == Shape::Short) {
    const Rect column = area.cut_right(std::max(area.width * 0.3F, 208.0F), space::medium);
    return column.centred(column.width, height);
  }
  area = area.centred(560, 720);
  return area.cut_bottom(height, ui.gap()).centred(widest_chip, height);
}

}  // namespace chance::ui
