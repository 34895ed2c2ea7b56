// What the finished games add up to: a table of wins and scores, and the chart of points lost.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "app/yahtzee/loss_trend.hpp"
#include "ui/chart/chart.hpp"
#include "ui/screen.hpp"
#include "ui/widgets/flow.hpp"

namespace chance::ui {

struct ListedGame {
  std::string_view id;
  std::string_view name;  // short enough for a phone's tab
};

inline constexpr std::array<ListedGame, 5> listed_games = {{{"yahtzee", "Yahtzee"},
                                                            {"war", "War"},
                                                            {"lottery", "Lottery"},
                                                            {"word", "Word"},
                                                            {"21", "21"}}};

class ResultPanels {
 public:
  ResultPanels(Ui& ui, app::App& app);

  // Cuts its panels from the top of `room`.
  void draw(Rect& room);

 private:
  using Line = std::array<std::string, 5>;

  void count();
  void table(Rect& room);
  void table_row(Rect rect, const Line& line, bool header);
  void trend(Rect& room);

  Ui& ui_;
  app::App& app_;
  app::LossTrend losses_;
  int counted_revision_ = -1;
  std::vector<Line> lines_;
  Flow table_flow_;
  Flow trend_flow_;
  ChartCursor cursor_;
};

}  // namespace chance::ui
