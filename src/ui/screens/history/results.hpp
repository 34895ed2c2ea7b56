// What the finished games add up to: a table of wins and scores, and each game's own panel.
#pragma once

#include <array>
#include <memory>
#include <string>
#include <vector>

#include "base/memo.hpp"
#include "core/game.hpp"
#include "ui/games/game_views.hpp"
#include "ui/screen.hpp"
#include "ui/screens/history/people_questions.hpp"
#include "ui/widgets/flow.hpp"

namespace chance::ui {

// The games that have results of their own.
std::vector<const GameInfo*> listed_games();

class ResultPanels : Part {
 public:
  ResultPanels(Ui& ui, const app::App& app);

  void follow(app::App& app);
  // Each cuts its panels from the top of `room`.
  void draw_headlines(Rect& room);
  void draw(Rect& room, PeopleQuestions& questions);

 private:
  using Line = std::array<std::string, 5>;

  const std::vector<Line>& lines() const;
  void table(Rect& room);
  std::vector<std::vector<std::size_t>> fit_columns(float width) const;
  float column_width(std::size_t column) const;
  void sheet(Rect& room, const std::vector<std::size_t>& columns, bool first);

  Memo<std::vector<Line>, app::Listing> lines_;
  Flow table_flow_;
  std::vector<std::unique_ptr<HistoryPanel>> panels_;
};

}  // namespace chance::ui
