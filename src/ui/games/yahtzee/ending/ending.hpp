// The end of a game of five dice: who won, how much was luck, and what can be done next.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "games/yahtzee/coach/review.hpp"
#include "ui/chart/chart.hpp"
#include "ui/games/yahtzee/ending/calendar.hpp"
#include "ui/games/yahtzee/review/win_panel.hpp"
#include "ui/kit/ui.hpp"
#include "ui/screen.hpp"

namespace chance::ui {

struct Ending {
  const Match& match;
  std::string comment;  // the coach's on the last move, if it has one
  std::string tally;    // how often each of these players has won
  std::function<void()> rematch;
  std::function<void(Rect)> undo_button;
  std::function<void(Rect)> friend_buttons;  // they lead, after a challenge or with friends
};

class EndingView : Part {
 public:
  using Part::Part;

  // The game has just been played to its end.
  void arrive(const Match& match);
  // Another game is on screen, or the end has been undone.
  void reset();

  void draw(Rect area, const Ending& ending);

 private:
  void follow_review(const Match& match);
  std::string notes(const Ending& ending) const;

  void draw_figures(Rect area, const Match& match, bool cards_beside);
  void draw_cards(Rect area, const Match& match);
  void draw_main_row(Rect row, const Ending& ending);
  void draw_lesser_row(Rect row, const Ending& ending, bool cards_take_turns);
  void share_button(Rect rect, const Match& match);
  void copy_button(Rect rect, const Match& match);
  void review_button(Rect rect, const Match& match, bool is_main);
  void rematch_button(Rect rect, const Ending& ending, bool is_main);

  std::optional<double> won_at_;
  bool cards_open_ = false;       // where they take turns with the figures
  std::optional<int> card_seat_;  // whose own card is shown in place of the grid of all
  std::optional<yahtzee::PlayerReview> review_;
  WinPanel win_panel_;
  ChartCursor cursor_;
  DailyCalendar calendar_;
};

}  // namespace chance::ui
