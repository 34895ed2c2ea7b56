// Drawing the result of a game of Yahtzee.
#include "ui/games/yahtzee/ending.hpp"

#include <algorithm>

#include "app/sharing/sharing.hpp"
#include "app/yahtzee/yahtzee_story.hpp"
#include "base/text.hpp"
#include "ui/art/icons.hpp"
#include "ui/games/yahtzee/players.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

constexpr float trophy_size = 88;

std::string details_of(const Match& match, const std::string& comment) {
  const std::string date = app::daily_date(match.record());
  std::vector<std::string> lines = {
      app::challenge_verdict(match), comment,
      date.empty() ? "" : concat("The daily game of ", date, '.'),
      match.record().assisted ? "This game is marked as assisted." : ""};
  std::erase(lines, "");
  return join(lines, "\n");
}

void draw_trophy(Ui& ui, Rect place) {
  const Point centre = place.centre();
  ui.canvas().disc(centre, trophy_size / 2, colour::gold.faded(0.14F));
  ui.canvas().disc(centre, trophy_size / 2 - space::small, colour::gold);
  draw_icon(ui.canvas(), Rect::around(centre, trophy_size / 2, trophy_size / 2), Icon::Trophy,
            colour::ink);
}

}  // namespace

Ending::Ending(Ui& ui, const Match& match, float width, const std::string& comment)
    : ui_(ui),
      match_(match),
      width_(width),
      headline_(app::yahtzee_outcome(match)),
      details_(details_of(match, comment)),
      headline_font_(ui.is_roomy() ? font::title : font::body.bold()),
      details_font_(ui.is_roomy() ? font::small : font::caption),
      columns_(match.setup().players > 3 && width >= 300 && !ui.viewport().is_wide() ? 2 : 1) {
  const bool long_headline = ui.canvas().text_width(headline_, headline_font_) > width;
  if (ui.is_roomy() && long_headline) headline_font_ = font::heading;
}

float Ending::text_height() const {
  return paragraph_height(ui_, width_, headline_, headline_font_) +
         paragraph_height(ui_, width_, details_, details_font_) + ui_.gap();
}

// Alone, there is nobody to be ranked against.
float Ending::ranking_height() const {
  const int players = match_.setup().players;
  const int rows = players == 1 ? 0 : (players + columns_ - 1) / columns_;
  const float row = ui_.is_roomy() ? size::touch : rows > 4 ? size::least_touch + 2 : 34;
  return std::max(0.0F, static_cast<float>(rows) * (row + space::tiny) - space::tiny);
}

float Ending::height() const { return text_height() + ranking_height(); }

std::optional<int> Ending::draw(Rect area, int shown) const {
  const auto scroll = ui_.scroll("ending", "", area, height());
  const float trophy = trophy_size + ui_.gap();
  const bool with_trophy = area.height >= height() + trophy;
  Rect room = scroll.content.centred(width_, height() + (with_trophy ? trophy : 0));
  if (with_trophy) draw_trophy(ui_, room.cut_top(trophy_size, ui_.gap()));
  flow_paragraph(ui_, room, headline_,
                 {headline_font_, colour::text, Align::Centre, Role::Heading, true}, 0);
  flow_paragraph(ui_, room, details_,
                 {details_font_, colour::text_muted, Align::Centre, Role::Text, true}, ui_.gap());
  if (match_.setup().players == 1) return std::nullopt;
  return ranking_rows(ui_, room, match_, shown, columns_);
}

}  // namespace chance::ui
