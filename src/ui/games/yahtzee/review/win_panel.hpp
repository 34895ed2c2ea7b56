// The review's view of winning: who was ahead after each turn, with the mistakes marked.
#pragma once

#include "games/yahtzee/winning/win_coach.hpp"
#include "ui/chart/chart.hpp"
#include "ui/kit/ui.hpp"

namespace chance::ui {

class WinPanel {
 public:
  void open(const Match& match, int seat);

  // Call it in every frame. Once the plan of every turn has come, it grades `review` for winning.
  void update(const Match& match, const yahtzee::Strategy& strategy, Resources& resources,
              yahtzee::PlayerReview& review);

  // The game had one rival, or a score to beat.
  bool applies() const { return !contests_.empty(); }
  bool working() const { return progress_ < 1; }

  void draw(Ui& ui, Rect area, Resources& resources, const yahtzee::PlayerReview& review);
  void draw_progress(Ui& ui, Rect area) const;

 private:
  void draw_failure(Ui& ui, Rect area, Resources& resources);
  Chart chart_of(const yahtzee::PlayerReview& review) const;

  int seat_ = 0;
  int players_ = 1;
  std::vector<yahtzee::Contest> contests_;
  float progress_ = 1;
  std::vector<yahtzee::Moment> moments_;  // empty while working, and if a job has failed
  ChartCursor cursor_;
};

}  // namespace chance::ui
