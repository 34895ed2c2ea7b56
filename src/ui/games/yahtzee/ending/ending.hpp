// The end of a game of five dice: who won, the cards, and what can be done next.
#pragma once

#include <optional>
#include <string>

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
  bool is_daily() const;
  std::string beside_the_coach();
  std::string notes(const std::string& comment);

  void draw_cards(Rect area);
  void draw_calendar(Rect area);
  void draw_main_row(Rect row);
  void draw_lesser_row(Rect row, bool has_cards_button);
  void share_button(Rect rect);
  void copy_button(Rect rect);
  void review_button(Rect rect);
  void rematch_button(Rect rect, bool is_main);

  OpenGame& game_;
  bool cards_open_ = false;               // where they are not always in view
  std::optional<int> card_seat_;          // whose own card is shown in place of the grid of all
  std::optional<FiveDiceReview> review_;  // of a daily game
  DailyCalendar calendar_;
};

}  // namespace chance::ui
