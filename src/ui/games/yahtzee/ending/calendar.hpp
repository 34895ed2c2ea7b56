// A month of daily games, with the score of each and the streak.
#pragma once

#include "app/history/dailies.hpp"
#include "ui/kit/ui.hpp"

namespace chance::ui {

class DailyCalendar {
 public:
  // Needs about 170 pixels of height, and looks best from 260.
  void draw(Ui& ui, Rect area, const app::DailyLog& log);

 private:
  int months_back_ = 0;
};

}  // namespace chance::ui
