// One game of perfect play, for Odds: its finished card.
#include "base/text.hpp"
#include "games/yahtzee/coach/bots.hpp"
#include "ui/games/yahtzee/coach/waiting.hpp"
#include "ui/games/yahtzee/scorecard/painter.hpp"
#include "ui/games/yahtzee/views.hpp"

namespace chance::ui {

std::string draw_yahtzee_trial(Ui& ui, Rect area, const Trial& trial) {
  const yahtzee::RuleSet rules = *yahtzee::parse_rule_set(trial.plan.variant);
  const yahtzee::Strategy* const strategy = await_strategy(ui, area, trial.resources, rules);
  if (strategy == nullptr) return {};

  yahtzee::State state = yahtzee::new_game(rules);
  state.cards = {play_perfectly(*strategy, trial.luck)};
  draw_scorecards(ui, area, {.cards = {app::CardModel(state, 0)}});
  return concat("In this game, perfect play scored ", state.card().total(), '.');
}

}  // namespace chance::ui
