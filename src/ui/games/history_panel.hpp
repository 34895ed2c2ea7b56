// What a game may add to History, below the table of results.
#pragma once

#include <memory>

#include "ui/screen.hpp"

namespace chance::ui {

class HistoryPanel {
 public:
  virtual ~HistoryPanel() = default;

  // As Screen::follow().
  virtual void follow(app::App& app) = 0;
  // Cuts itself from the top of `room`, if it has anything to show.
  virtual void draw(Rect& room) = 0;
};

using MakeHistoryPanel = std::unique_ptr<HistoryPanel>(Ui&, const app::App&);

}  // namespace chance::ui
