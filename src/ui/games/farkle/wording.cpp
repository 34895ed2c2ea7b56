// From the coach's values to rows and sentences.
#include "ui/games/farkle/wording.hpp"

#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/sentences.hpp"

namespace chance::ui {

Ranking ranking_of(const farkle::Advice& advice) {
  Ranking ranking{.points_are = msg("average for this turn"), .telling_loss = 80};
  for (const farkle::Choice& choice : advice.choices) {
    MoveWorth& move = ranking.moves.emplace_back(MoveWorth{farkle::describe(choice)});
    if (advice.measure == farkle::Measure::Points) {
      move.points = {choice.worth, choice.loss};
    } else {
      // From the loss, so that moves which tie have the very same chance.
      move.win = {advice.choices.front().worth - choice.loss,
                  advice.measure == farkle::Measure::ExactWin};
    }
  }
  return ranking;
}

AdviceText advice_for(const farkle::Advice& advice) {
  const Ranking ranking = ranking_of(advice);
  AdviceText text =
      advice_for(ranking, sentences({farkle::explain(advice), farkle::caveat(advice.measure)}));
  const MoveWorth& best = ranking.moves.front();
  text.sentence =
      sentences({text.sentence, best.win ? tr("Win chance {percent}.", best.win->text())
                                         : tr("Expect {points} from this turn.", text.figure)});
  return text;
}

}  // namespace chance::ui
