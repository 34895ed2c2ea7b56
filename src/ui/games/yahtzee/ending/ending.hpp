// The end of a game of five dice: who won, how much was luck, and what can be done next.
#pragma once

#include <optional>
#include <string>

#include "ui/chart/chart.hpp"
#include "ui/games/yahtzee/ending/calendar.hpp"
#include "ui/games/yahtzee/review/five_dice_review.hpp"
#include "ui/play/open_game.hpp"

namespace chance::ui {

class EndingView : Part {
 public:
  explicit EndingView(OpenGame& game) : Part(game.ui(), game.app()), game_(game) {}

  // The game has just been played to its end.
  void arrive();
  // Another game is on screen, or the end has been undone.
  void reset();

  // `comment` is the coach's on the last move, if it has one.
  void draw(Rect area, const std::string& comment);

 private:
  const Match& match() const { return game_.match(); }
  void follow_review();
  std::string notes(const std::string& comment) const;

  void draw_figures(Rect area, bool cards_beside);
  void draw_cards(Rect area);
  void draw_main_row(Rect row);
  void draw_lesser_row(Rect row, bool cards_take_turns);
  void share_button(Rect rect);
  void copy_button(Rect rect);
  void review_button(Rect rect, bool is_main);
  void rematch_button(Rect rect, bool is_main);

  OpenGame& game_;
  std::optional<double> won_at_;
  bool cards_open_ = false;       // where they take turns with the figures
  std::optional<int> card_seat_;  // whose own card is shown in place of the grid of all
  std::optional<FiveDiceReview> review_;
  std::optional<ReviewContent> figures_;  // of this frame, once the review has some
  ChartCursor cursor_;
  DailyCalendar calendar_;
};

}  // namespace chance::ui
