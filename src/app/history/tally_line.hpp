// The running tally under a result, worked out again only when the history or the game changes.
#pragma once

#include <string>

#include "app/history/history.hpp"
#include "app/play/game_session.hpp"
#include "base/memo.hpp"

namespace chance::app {

class TallyLine {
 public:
  // As describe_tally(), for a finished game. Empty until the history has been read.
  const std::string& text(const History& history, const GameSession& session) const;

 private:
  Memo<std::string, Listing, Record> text_;
};

}  // namespace chance::app
