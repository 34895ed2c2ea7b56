// One roll of any dice, and its total.
#include <algorithm>

#include "base/locale.hpp"
#include "base/message.hpp"
#include "ui/dice/throw_view.hpp"
#include "ui/games/dice/views.hpp"
#include "ui/widgets/pieces.hpp"

namespace chance::ui {

std::string draw_dice_trial(Ui& ui, Rect area, const Trial& trial) {
  const dice::Expression set = dice::expression_of(trial.plan);
  const dice::Throw thrown = dice::throw_dice(set, trial.luck);
  if (set.count() > 0)
    throw_view(ui, area, {set, &thrown, std::min(trial.progress / tumble_seconds, 1.0F)});
  if (trial.plan.variant == dice::one_coin)
    return thrown.total == 1 ? tr("It is heads.") : tr("It is tails.");
  if (trial.plan.variant == dice::two_dice)
    return tr("{first} and {second} make {total}.", thrown.drawn[0], thrown.drawn[1], thrown.total);
  return tr("The total is {total}.", signed_grouped(thrown.total));
}

}  // namespace chance::ui
