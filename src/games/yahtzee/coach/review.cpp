// Replays a game beside the solved strategy.
#include "games/yahtzee/coach/review.hpp"

#include <cmath>

#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/sentences.hpp"
#include "games/yahtzee/coach/bots.hpp"

namespace chance::yahtzee {

Grade grade_for(double loss) {
  if (loss < tie_points) return Grade::Best;
  if (loss < 0.5) return Grade::Close;
  if (loss < 2) return Grade::SmallMistake;
  return loss < 6 ? Grade::Mistake : Grade::Blunder;
}

WinVerdict weigh_for_winning(std::span<const RankedMove> ranking, const Move& played) {
  WinVerdict verdict{{ranking.begin(), ranking.end()}, *find_ranked(ranking, played).win};
  const double chance = verdict.with_played.chance;
  const RankedMove* const for_points = dissent_for_points(ranking);
  if (chance == verdict.with_best().chance && chance > ranking.back().win->chance) {
    verdict.at_worst = Grade::Best;
  } else if (for_points != nullptr && chance > for_points->win->chance + tie_chance) {
    verdict.at_worst = Grade::Close;  // not the best gamble, but better than none
  }
  return verdict;
}

bool Decision::misses_a_gamble() const {
  constexpr double clear_gain = 0.02;
  return grade() < Grade::SmallMistake && chance_lost() >= clear_gain;
}

Decision judge(std::span<const RankedMove> ranking, const Situation& situation,
               const Move& played) {
  const RankedMove* const for_points = dissent_for_points(ranking);
  Decision decision{.situation = situation,
                    .played = played,
                    .best = (for_points != nullptr ? *for_points : ranking.front()).move,
                    .loss = find_ranked(ranking, played).loss};
  if (ranking.front().win) decision.win = weigh_for_winning(ranking, played);
  return decision;
}

std::string comment_on(const Decision& decision) {
  if (!decision.is_mistake()) return {};
  const std::string advised = describe(decision.situation, decision.advised());
  if (decision.misses_a_gamble()) {
    return tr("Best to win: {move}, with {best} against {played}.", advised,
              decision.win->with_best().text(), decision.win->with_played.text());
  }
  return sentences({tr("{grade}: “{move}” cost {points} points.", grade_name(decision.grade()),
                       describe(decision.situation, decision.played), decimal(decision.loss, 1)),
                    decision.advised() == decision.best ? tr("Best: {move}.", advised)
                                                        : tr("Best to win: {move}.", advised)});
}

std::vector<std::size_t> PlayerReview::mistakes() const {
  const auto cost = [this](std::size_t index) {
    return std::pair(decisions[index].chance_lost(), decisions[index].loss);
  };
  std::vector<std::size_t> indices;
  for (std::size_t index = 0; index < decisions.size(); ++index) {
    if (!decisions[index].is_mistake()) continue;
    indices.insert(std::ranges::upper_bound(indices, cost(index), std::greater(), cost), index);
  }
  return indices;
}

Status check_reviewable(const Match& match) {
  if (!match.position().holds<Yahtzee>()) {
    return refuse("Only games like Yahtzee can be reviewed; this is a record of {game}.",
                  match.rules().info.title);
  }
  if (match.conceded()) return refuse("This game was resigned, so it has no review.");
  if (!match.state<Yahtzee>().final_dice_only) return {};
  return refuse(
      "This game recorded only each turn's final dice. A review needs every roll, to "
      "tell luck from choices.");
}

PlayerReview review(const Match& match, const Strategy& strategy, int seat) {
  assert(check_reviewable(match));
  State state = restarted(match.state<Yahtzee>());
  PlayerReview player;
  player.rules = strategy.rules();
  player.expected = strategy.expected_score();
  // Of the seat's latest roll.
  std::vector<RankedMove> ranking;
  double luck = 0;
  for (const std::string& text : match.record().moves) {
    const Move move = *Yahtzee::parse(text);
    const bool own = state.seat == seat;
    if (own && move.kind != Move::Kind::Roll) {
      Decision& decision = player.decisions.emplace_back(judge(ranking, state.situation(), move));
      decision.round = state.round;
      decision.banked = state.card().total();
      decision.luck = luck;
      decision.contest = contest_of(state, match.record().challenge);
      player.loss += decision.loss;
      if (move.kind == Move::Kind::Score) player.rounds.push_back({player.luck, player.loss});
    }
    expect_ok(Yahtzee::apply(state, move));
    if (own && move.kind == Move::Kind::Roll) {
      ranking = advise(strategy, state.situation());
      luck = state.card().total() + ranking.front().value - player.expected_now();
      player.luck += luck;
    }
  }
  player.score = state.cards[static_cast<std::size_t>(seat)].total();
  if (const std::optional<Seed>& seed = match.record().seed; seed && player.finished()) {
    player.perfect_score = play_perfectly(strategy, *seed, state.first_seat + seat).total();
  }
  return player;
}

Split rounded_split(const PlayerReview& player, int decimals) {
  double scale = 1;
  for (int place = 0; place < decimals; ++place) scale *= 10;
  const auto rounded = [scale](double points) { return std::round(points * scale) / scale; };
  const double expected = rounded(player.expected);
  const double loss = rounded(player.loss);
  return {expected, rounded(player.expected_now()) - expected + loss, loss};
}

}  // namespace chance::yahtzee
