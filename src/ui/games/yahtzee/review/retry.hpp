// A decision with five dice, to be made again.
#pragma once

#include <memory>

#include "games/yahtzee/coach/review.hpp"
#include "ui/coach/retry_dialog.hpp"

namespace chance::ui {

// The strategy is that of the decision's rules, and must outlive the result.
std::unique_ptr<Retry> retry_of(const yahtzee::Decision& decision,
                                const yahtzee::Strategy& strategy);

}  // namespace chance::ui
