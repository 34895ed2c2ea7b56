// Who was ahead after each turn, with one player's mistakes marked.
#pragma once

#include <vector>

#include "play/resources.hpp"
#include "play/verdicts.hpp"
#include "ui/chart/chart.hpp"
#include "ui/kit/ui.hpp"

namespace chance::ui {

struct Winning {
  struct Turn {
    int round = 0;  // 0 for the start
    bool own = false;
    bool costly = false;  // it had a mistake
    WinChance win;        // at its end
  };

  int players = 1;
  std::vector<Turn> turns = {};       // none while they are being worked out, or if that failed
  float progress = 1;                 // of that
  std::vector<Resource> failed = {};  // what they would have needed
};

void win_panel(Ui& ui, Rect area, Resources& resources, const Winning& winning,
               ChartCursor& cursor);
void win_progress(Ui& ui, Rect area, const Winning& winning);

}  // namespace chance::ui
