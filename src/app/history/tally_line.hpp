// The running tally under a result, worked out again only when the history or the game changes.
#pragma once

#include <string>

#include "app/history/history.hpp"
#include "app/play/game_session.hpp"

namespace chance::app {

class TallyLine {
 public:
  // As describe_tally(), for a finished game. Empty until the history has been read, which this
  // sets going. A screen may call it on every frame.
  const std::string& text(History& history, const GameSession& session);

 private:
  std::string text_;
  std::string worked_out_for_;
};

}  // namespace chance::app
