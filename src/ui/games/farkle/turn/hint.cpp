// Waiting for the coach.
#include "ui/games/farkle/turn/hint.hpp"

#include "ui/games/farkle/wording.hpp"

namespace chance::ui {

bool FarkleHint::follow(app::GameSession& session, Resources& resources) {
  if (!is_awaited()) return false;
  advice_ = farkle::advise(session.state<farkle::Farkle>().situation(), resources);
  if (advice_) session.mark_assisted();
  return advice_.has_value();
}

std::optional<AdviceText> FarkleHint::text() const {
  if (!advice_) return std::nullopt;
  return text_.of([this] { return advice_for(*advice_); });
}

Ranking FarkleHint::ranking() const { return advice_ ? ranking_of(*advice_) : Ranking{}; }

}  // namespace chance::ui
