// The review at a glance: the split of the score, and its chart.
#pragma once

#include "games/yahtzee/coach/review.hpp"
#include "ui/chart/chart.hpp"
#include "ui/kit/ui.hpp"

namespace chance::ui {

// Its mistakes are counted once it is `graded`, which in a duel waits for the chances of winning.
// `percentile` is the estimated share of perfect games that score less, once it is known.
void review_summary(Ui& ui, Rect area, const yahtzee::PlayerReview& review, bool graded,
                    std::optional<double> percentile);

// Expected, luck and decisions, in a row.
void score_terms(Ui& ui, Rect area, const yahtzee::PlayerReview& review);

void review_chart(Ui& ui, Rect area, const yahtzee::PlayerReview& review, ChartCursor& cursor);

}  // namespace chance::ui
