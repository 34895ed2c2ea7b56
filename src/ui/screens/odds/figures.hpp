// What the Odds screen says and draws for each experiment.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "odds/tally.hpp"
#include "ui/chart/chart.hpp"

namespace chance::ui {

struct ExperimentText {
  std::string_view tab;
  std::string_view title;
  std::string_view trial;  // a noun whose plural adds an s
  std::string_view what_to_notice;
  std::int64_t longest_run;  // the trials of the last button, which take a few seconds
};

const ExperimentText& text_of(odds::Experiment experiment);

struct Figures {
  std::vector<Chart> charts;
  std::vector<HeatMap> maps;

  int count() const { return static_cast<int>(charts.size() + maps.size()); }
};

// `own_scores` are the player's Yahtzee games, newest first.
Figures figures_of(odds::Experiment experiment, const odds::Tally& tally,
                   std::span<const int> own_scores);

}  // namespace chance::ui
