// Drawing the result of a game of Yahtzee.
#include "ui/games/yahtzee/ending.hpp"

#include <algorithm>

#include "app/sharing/sharing.hpp"
#include "app/yahtzee/yahtzee_story.hpp"
#include "base/text.hpp"
#include "games/yahtzee/coach/review.hpp"
#include "ui/games/yahtzee/both_cards.hpp"
#include "ui/games/yahtzee/layout.hpp"
#include "ui/games/yahtzee/notes.hpp"
#include "ui/games/yahtzee/players.hpp"
#include "ui/games/yahtzee/score_sheet.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

constexpr float trophy_size = 88;

std::string mark_of(const Record& record) {
  if (record.practice) return "This game is practice.";
  return record.assisted ? "This game is marked as assisted." : "";
}

std::string details_of(const Match& match, const std::string& comment) {
  const std::string date = app::daily_date(match.record());
  std::vector<std::string> lines = {app::challenge_verdict(match), comment,
                                    date.empty() ? "" : concat("The daily game of ", date, '.'),
                                    mark_of(match.record())};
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

// Who won, the details and the ranking, measured for a width.
class Verdict {
 public:
  Verdict(Ui& ui, const Ending& ending, float width)
      : ui_(ui),
        ending_(ending),
        headline_(app::yahtzee_outcome(ending.match)),
        details_(details_of(ending.match, ending.comment)),
        details_font_(ui.is_roomy() ? font::small : font::caption) {
    for (const Font font : {font::heading, font::title}) {
      if (ui.canvas().text_width(headline_, font) <= width) headline_font_ = font;
    }
    const int players = ending.match.setup().players;
    columns_ = ui.is_roomy() ? (players + 2) / 3 : players == 4 ? 2 : std::min(players, 3);
    // Alone, there is nobody to be ranked against.
    const int rows = players == 1 ? 0 : (players + columns_ - 1) / columns_;
    const float row = ui.is_roomy() ? size::touch : 36;
    height_ = paragraph_height(ui, width, headline_, headline_font_) +
              paragraph_height(ui, width, details_, details_font_) +
              static_cast<float>(rows) * (row + space::tiny);
  }

  float height() const { return height_; }

  // Scrolls if `area` is less than height().
  std::optional<int> draw(Rect area) const {
    const auto scroll = ui_.scroll("ending", "", area, height_);
    const float trophy = trophy_size + ui_.gap();
    const bool with_trophy = area.height >= height_ + trophy;
    Rect room = scroll.content.centred(area.width, height_ + (with_trophy ? trophy : 0));
    if (with_trophy) draw_trophy(ui_, room.cut_top(trophy_size, ui_.gap()));
    flow_paragraph(ui_, room, headline_,
                   {headline_font_, colour::gold, Align::Centre, Role::Heading, true}, 0);
    flow_paragraph(ui_, room, details_,
                   {details_font_, colour::text_muted, Align::Centre, Role::Text, true},
                   space::tiny);
    if (ending_.match.setup().players == 1) return std::nullopt;
    return ranking_rows(ui_, room, ending_.match, ending_.shown_seat, columns_);
  }

 private:
  Ui& ui_;
  const Ending& ending_;
  std::string headline_;
  std::string details_;
  Font headline_font_ = font::body.bold();
  Font details_font_;
  int columns_ = 1;
  float height_ = 0;
};

void draw_review_row(Ui& ui, const app::GameServices& services, Rect row, const Ending& ending) {
  const Match& match = ending.match;
  const auto group = row_group(ui, row);
  const bool daily = !app::daily_date(match.record()).empty();
  const int count = daily ? 2 : 1;
  const Rect undo = row.cut_right(row.width < 300 ? size::touch : row.width / 4, space::small);
  const Rect first = row.column(0, count, space::small);
  if (!yahtzee::check_reviewable(match)) {
    remark(ui, first.inset(space::tiny),
           {"For a review, choose “Every roll” in a new game.", colour::text_muted, true}, false);
  } else if (button(ui, first, {.id = "review", .text = "Review", .icon = Icon::Odds})) {
    services.router.go(app::route_to("review", match.record().id));
  }
  if (daily && button(ui, row.column(count - 1, count, space::small),
                      {.id = "copy-result", .text = "Copy result", .icon = Icon::Copy})) {
    services.transfers.copy(app::daily_result(match, services.transfers.files()), "Result");
  }
  ending.undo_button(undo);
}

}  // namespace

std::optional<int> ending_view(Ui& ui, const app::GameServices& services, Rect area,
                               const Ending& ending) {
  const float padding = ui.is_roomy() ? space::huge : space::small;
  const float buttons = 2 * size::touch + space::small;
  const Verdict verdict(ui, ending, result_width(area) - 2 * padding);
  const YahtzeeLayout layout =
      finished_layout(ui, area, verdict.height() + ui.gap() + buttons + 2 * padding);
  if (!both_cards(ui, layout.sheet, ending.match)) {
    score_sheet(ui, layout.sheet,
                sheet_of(ending.match, ending.match.state<yahtzee::Yahtzee>(), ending.shown_seat,
                         ScoreSheet::Use::Waiting));
  }

  draw_panel(ui.canvas(), layout.turn);
  const auto region = ui.open({.role = Role::Region,
                               .id = "result",
                               .name = "Result",
                               .rect = layout.turn,
                               .look = "panel"});
  Rect room = layout.turn.inset(padding);
  const Rect rows = room.cut_bottom(buttons, ui.gap());
  const auto seat = verdict.draw(room);
  ending.end_buttons(rows.row(0, 2, space::small));
  draw_review_row(ui, services, rows.row(1, 2, space::small), ending);
  return seat;
}

}  // namespace chance::ui
