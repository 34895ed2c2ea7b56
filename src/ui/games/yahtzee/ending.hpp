// The end of a game of Yahtzee: a card, who won, the ranking, and what can be done next.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "app/game_services.hpp"
#include "core/match.hpp"
#include "ui/screen.hpp"

namespace chance::ui {

struct Ending {
  const Match& match;
  int shown_seat = 0;
  std::string comment;  // the coach's on the last move, if it has one
  std::function<void(Rect)> end_buttons;
  std::function<void(Rect)> undo_button;
};

// Returns the seat whose card has just been asked for.
std::optional<int> ending_view(Ui& ui, const app::GameServices& services, Rect area,
                               const Ending& ending);

}  // namespace chance::ui
