// Farkle's advice, as the coach's screens take it.
#pragma once

#include "games/farkle/coach/advice.hpp"
#include "ui/coach/advice.hpp"

namespace chance::ui {

// In the order of the advice's choices.
Ranking ranking_of(const farkle::Advice& advice);

// The best move with its reason, which ends by saying so if the advice is not exact.
AdviceText advice_for(const farkle::Advice& advice);

}  // namespace chance::ui
