// Replaying a game beside the coach.
#include "games/farkle/coach/review.hpp"

#include <utility>

namespace chance::farkle {

double Review::loss_of(int seat) const {
  double loss = 0;
  for (const Decision& decision : decisions)
    loss += decision.seat == seat ? decision.played.loss : 0;
  return loss;
}

std::optional<Review> review(const Match& match, Resources& resources) {
  State state = Farkle::start(match.setup());
  Review review{measure_for(state.situation()), {}, {}};
  const auto add_checkpoint = [&](int round, int seat) {
    auto wins = chances_between_turns(state, resources);
    if (!wins) return false;
    review.checkpoints.push_back({round, seat, state.banked, *std::move(wins)});
    return true;
  };
  if (!add_checkpoint(0, 0)) return std::nullopt;

  for (std::size_t index = 0; index < match.turns().size(); ++index) {
    const Move move = *Farkle::parse(match.record().moves[index]);
    const int seat = state.seat();
    const int round = state.round();
    if (Farkle::legal_moves(state).size() > 1) {
      Advice advice = *advise(state.situation(), resources);
      Choice played = advice.choice_of(move);
      review.decisions.push_back({index, seat, round, std::move(advice), std::move(played)});
    }
    expect_ok(Farkle::apply(state, move));
    if (state.rolls.empty()) add_checkpoint(round, seat);
  }
  return review;
}

}  // namespace chance::farkle
