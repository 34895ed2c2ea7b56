// Draws contests, and plays duels through the real rules.
#include "support/duels.hpp"

namespace chance::test {
namespace {

using yahtzee::Box;
using yahtzee::Standing;
using yahtzee::Yahtzee;

Standing random_standing(yahtzee::RuleSet rules, int boxes, ByteSource& source) {
  const auto card = variant_of(rules).card;
  Standing standing = Standing::opening(rules);
  while (standing.open.size() > boxes) {
    const Box box = card[static_cast<std::size_t>(source.below(static_cast<int>(card.size())))].box;
    if (!standing.open.contains(box)) continue;
    const int points = is_upper(box) ? face_of(box) * (2 + source.below(3))
                                     : yahtzee::yahtzee_points * source.below(2);
    standing = standing.after(box, points);
  }
  return standing;
}

}  // namespace

yahtzee::Contest random_contest(yahtzee::RuleSet rules, int boxes, ByteSource& source) {
  const int behind = source.below(2);  // in turns
  return {rules, random_standing(rules, boxes, source),
          random_standing(rules, boxes - behind, source), source.below(81) - 40 - 20 * behind};
}

Duel play_duel(const yahtzee::Strategy& strategy, yahtzee::Estimator& estimator, const Seed& seed,
               int champion_seat) {
  yahtzee::State state = new_game(strategy.rules(), 2);
  double luck = 0;  // the first seat's
  struct Pending {
    int seat;
    double chance;
    double luck_before;
  };
  std::vector<Pending> estimates;
  Duel duel;
  while (const auto contest = contest_of(state)) {
    duel.contests.push_back(*contest);
    const int seat = state.seat;
    const yahtzee::WinPlan plan(*contest, find_ending_chances(*contest, estimator));
    double chance = plan.before_rolling();
    if (!plan.exact()) estimates.push_back({seat, chance, luck});
    do {
      SeedStream dice(seed, Yahtzee::chance_label(state));
      expect_ok(Yahtzee::apply(state, Yahtzee::sample(state, dice)));
      const yahtzee::RankedMove best = plan.rank(strategy, state.dice, state.rolls_left()).front();
      luck += seat == 0 ? best.win->chance - chance : chance - best.win->chance;
      const yahtzee::Move move =
          seat == champion_seat ? best.move : advise(strategy, state.situation()).front().move;
      chance = plan.chance(state.dice, state.rolls_left(), move);
      expect_ok(Yahtzee::apply(state, move));
    } while (state.rolls_made > 0);
  }

  const int lead = state.cards[0].total() - state.cards[1].total();
  const double result = lead == 0 ? 0.5 : lead > 0 ? 1.0 : 0.0;
  const auto outcome = [&](int seat, double since) {
    return seat == 0 ? Outcome{result, luck - since} : Outcome{1 - result, since - luck};
  };
  duel.champion = outcome(champion_seat, 0);
  for (const auto& [seat, chance, luck_before] : estimates) {
    duel.predictions.push_back({chance, outcome(seat, luck_before)});
  }
  return duel;
}

}  // namespace chance::test
