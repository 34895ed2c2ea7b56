// The hint for the decision at hand. It can be asked for before the rules are solved.
#pragma once

#include <optional>

#include "app/play/game_session.hpp"
#include "base/memo.hpp"
#include "games/farkle/coach/advice.hpp"
#include "ui/coach/advice.hpp"

namespace chance::ui {

class FarkleHint {
 public:
  void ask() { asked_ = true; }
  // Once before each frame. Returns whether the advice has just come, and then marks the game.
  bool follow(app::GameSession& session, Resources& resources);

  bool is_awaited() const { return asked_ && !advice_; }
  const std::optional<farkle::Advice>& advice() const { return advice_; }
  std::optional<AdviceText> text() const;
  Ranking ranking() const;

 private:
  bool asked_ = false;
  std::optional<farkle::Advice> advice_;
  Memo<AdviceText> text_;
};

}  // namespace chance::ui
