// An experiment's results: its charts, and the words and the one trial that go with them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/odds/experiments.hpp"
#include "base/memo.hpp"
#include "base/message.hpp"
#include "ui/chart/chart.hpp"
#include "ui/screens/odds/class_table.hpp"
#include "ui/screens/odds/odds_tools.hpp"
#include "ui/screens/odds/prediction_pad.hpp"
#include "ui/widgets/flow.hpp"

namespace chance::ui {

class ResultsView : Part {
 public:
  struct Look {
    bool more = false;           // the experiment's other figures
    bool presenting = false;     // the charts come before all else
    OddsTools* tools = nullptr;  // to go last, if they have no place of their own
  };

  using Part::Part;

  // Catches up with the trials. Returns whether the plan is another.
  bool refresh();
  // What the other figures are called; empty if there are none.
  std::string_view more_name() const {
    return shown_->figures.more.empty() ? Message() : shown_->figures.more_name;
  }

  // Trials have just been asked for. A single one is shown.
  void expect(std::int64_t trials);

  // The charts keep their place while a run fills them. What does not fit scrolls.
  void draw(Rect area, const Look& look);
  void draw_explain_button(Rect rect);

 private:
  const app::Experiments& experiments() const { return app().experiments(); }
  struct Shown {
    odds::Figures figures;
    std::vector<Chart> charts;  // the usual ones, then the others
    std::string verdict;
    std::optional<ClassTable> own_row;  // a pupil's
  };

  const odds::Experiment& experiment() const { return experiments().experiment(); }
  std::int64_t trials() const { return experiments().tally().trials; }
  Shown work_out() const;
  bool predicts() const;
  bool hides_odds() const;
  bool shows_trial() const;
  bool explains() const;
  Font prose() const;

  void draw_prediction(Rect area);
  void draw_charts(Rect area);
  void draw_own_row(Rect& room);
  void draw_maps(Rect& room, float height);
  void draw_figures(Rect& room, float height, const Flow::Body& after_first_row);
  void draw_count(Rect& room);
  void draw_trial(Rect& room, float height);
  void draw_verdict(Rect& room);
  void draw_note(Rect& room);
  void draw_tools(Rect& room) const;

  Look look_;
  // By the plan, the trials, whether the tally is laid out, hides_odds(), and what a chart may
  // mark.
  Memo<Shown, std::string, std::int64_t, bool, bool, odds::Prediction, app::Listing> worked_out_;
  const Shown* shown_ = nullptr;  // from refresh()
  std::string plan_;
  std::int64_t trials_seen_ = 0;
  PredictionPad pad_;
  std::vector<ChartCursor> cursors_;

  std::string trial_text_;
  Flow main_;
  Flow side_;
  std::optional<bool> wants_explanation_;  // until the player says, it waits for enough trials
  float trial_progress_ = 1;
  bool one_at_a_time_ = false;
  bool was_running_ = false;
};

}  // namespace chance::ui
