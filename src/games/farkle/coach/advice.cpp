// Chances of winning, from a solved game. With one rival every formula here is exact.
#include "games/farkle/coach/advice.hpp"

#include <algorithm>
#include <numeric>

#include "base/columns.hpp"
#include "base/locale.hpp"
#include "base/memo.hpp"
#include "games/farkle/solver/solve_job.hpp"

namespace chance::farkle {
namespace {

// From the chance of beating each rival alone: the odds against are taken to add up.
double beats_all(const std::vector<int>& rivals, const auto& beats) {
  double odds_against = 0;
  for (const int rival : rivals) {
    const double chance = beats(rival);
    if (chance <= 0) return 0;
    odds_against += (1 - chance) / chance;
  }
  return 1 / (1 + odds_against);
}

// The mover's chance of winning once the turn has ended, by the score that it ends on, in steps.
class AfterTurn {
 public:
  AfterTurn(Strategy strategy, const Situation& now) : strategy_(std::move(strategy)) {
    for (const int rival : now.rivals) {
      if (rival >= now.rules.target()) break;  // the closer, after whom all have had their turns
      to_play_.push_back(steps_of(rival));
    }
    last_turn_ = now.is_last_turn();
    closing_score_ = steps_of(std::max(now.rules.target(), now.best_rival() + point_step));
  }

  double wins(int score) const {
    if (score >= closing_score_) {
      double stands = 1;
      for (const int rival : to_play_)
        stands *= 1 - strategy_.last_round().overtakes(score - rival);
      return stands;
    }
    if (last_turn_) return 0;
    return beats_all(to_play_, [&](int rival) { return 1 - strategy_.at_start(rival, score); });
  }

  // From this score on a bank is as good as any roll.
  int safe_score(double after_farkle) const {
    if (to_play_.empty()) return closing_score_;
    const double risk_each = (1 - after_farkle) / static_cast<double>(to_play_.size());
    return std::max(closing_score_,
                    std::ranges::max(to_play_) + strategy_.last_round().safe_lead(risk_each));
  }

 private:
  Strategy strategy_;
  std::vector<int> to_play_;  // the scores of the rivals who have a turn to come
  bool last_turn_ = false;
  int closing_score_ = 0;  // the least that reaches the target in the lead
};

const TurnPlan& plan_to_win(const Strategy& strategy, const Situation& now) {
  thread_local const Memo<TurnPlan, HouseRules, int, std::vector<int>> latest;
  return latest.of(now.rules, now.own, now.rivals, [&] {
    const AfterTurn after(strategy, now);
    const int own = steps_of(now.own);
    const int least = steps_of(now.rules.least_bank(now.own));
    const double farkled = after.wins(own);
    const auto bank = [=](int total) {
      return total < least ? 0 : after.wins(own + total) - farkled;
    };
    return TurnPlan{{roll_kinds(now.rules), after.safe_score(farkled) - own, bank}, farkled};
  });
}

// The leader stands unless overtaken. Those who may do that share the rest by their chances of it.
std::vector<double> chances_in_last_round(const Strategy& strategy, const State& state) {
  std::vector<double> wins(state.banked.size());
  double stands = 1;
  for (int seat = state.seat(); seat != *state.closer; seat = (seat + 1) % state.players()) {
    const int lead = steps_of(state.banked[state.leader] - state.banked[seat]);
    wins[seat] = strategy.last_round().overtakes(lead);
    stands *= 1 - wins[seat];
  }
  if (const double sum = std::accumulate(wins.begin(), wins.end(), 0.0); sum > 0) {
    for (double& chance : wins) chance *= (1 - stands) / sum;
  }
  wins[state.leader] = stands;
  return wins;
}

std::vector<double> chances_in_race(const Strategy& strategy, const State& state) {
  const auto place = [&](int seat) {
    return (seat + state.players() - state.seat()) % state.players();
  };
  std::vector<double> wins;
  for (int seat = 0; seat < state.players(); ++seat) {
    std::vector<int> others(state.banked.size());
    std::iota(others.begin(), others.end(), 0);
    std::erase(others, seat);
    wins.push_back(beats_all(others, [&](int other) {
      const int own = steps_of(state.banked[seat]);
      const int rival = steps_of(state.banked[other]);
      return place(seat) < place(other) ? strategy.at_start(own, rival)
                                        : 1 - strategy.at_start(rival, own);
    }));
  }
  const double sum = std::accumulate(wins.begin(), wins.end(), 0.0);
  for (double& chance : wins) chance /= sum;
  return wins;
}

Status check_score(int points, int most) {
  if (points >= 0 && points <= most && points % point_step == 0) return {};
  return refuse("A score is a multiple of 50 from 0 to {most}, not {points}.", grouped(most),
                grouped(points));
}

}  // namespace

Measure measure_for(const Situation& situation) {
  if (situation.rivals.empty()) return Measure::Points;
  return situation.rivals.size() == 1 ? Measure::ExactWin : Measure::EstimatedWin;
}

std::string caveat(Measure measure) {
  if (measure == Measure::ExactWin) return {};
  return measure == Measure::Points
             ? tr("This is not exact: alone, the coach plays each turn for the most points on "
                  "average.")
             : tr("This is not exact: it is estimated from your chances against each rival alone.");
}

const Choice& Advice::choice_of(const Move& move) const {
  return *std::ranges::find(choices, move, &Choice::move);
}

Status check_situation(const Situation& situation) {
  if (Status playable = check_rules(situation.rules); !playable) return playable;
  if (std::ssize(situation.rivals) >= most_players) return refuse("Farkle is for 1 to 6 players.");
  std::vector<int> scores = situation.rivals;
  scores.insert(scores.end(), {situation.own, situation.turn_total});
  for (const int points : scores) {
    if (Status possible = check_score(points, most_held); !possible) return possible;
  }
  const std::string target = grouped(situation.rules.target());
  if (situation.own >= situation.rules.target()) {
    return refuse("You have reached {target}, so you have no more turns.", target);
  }
  if (situation.is_last_turn() && !situation.rules.last_round) {
    return refuse("A rival has reached {target}, so the game is over.", target);
  }
  const auto dice = situation.dice.empty() ? situation.dice_left : std::ssize(situation.dice);
  if (dice < 1 || dice > all_dice) return refuse("Give 1 to 6 dice, not {given}.", dice);
  return {};
}

std::optional<Advice> advise(const Situation& situation, Resources& resources) {
  const Measure measure = measure_for(situation);
  if (measure == Measure::Points) {
    return Advice{situation, measure, plan_for_points(situation).rank(situation)};
  }
  const auto strategy = load_strategy(resources, situation.rules);
  if (!strategy) return std::nullopt;
  const TurnPlan& plan = plan_to_win(*strategy, situation);
  return Advice{situation, measure, plan.rank(situation), plan.after_farkle};
}

std::optional<std::vector<double>> chances_between_turns(const State& state, Resources& resources) {
  if (state.players() == 1) return std::vector<double>();
  if (state.finished()) {
    std::vector<double> wins(state.banked.size());
    wins[state.leader] = 1;
    return wins;
  }
  const auto strategy = load_strategy(resources, state.rules);
  if (!strategy) return std::nullopt;
  return state.closer ? chances_in_last_round(*strategy, state) : chances_in_race(*strategy, state);
}

std::string advice_text(const Advice& advice) {
  constexpr int move_width = 30;
  const bool points = advice.measure == Measure::Points;
  std::vector<std::string> lines;
  if (!advice.choices.empty()) {
    lines.push_back(flush_left(english("Move"), move_width) +
                    flush_right(points ? english("Average") : english("Wins"), 9));
  }
  for (const Choice& choice : advice.choices) {
    const std::string worth = points ? fixed(choice.worth, 1) : fixed(100 * choice.worth, 3) + '%';
    lines.push_back(flush_left(describe(choice), move_width) + flush_right(worth, 9));
  }
  lines.push_back(explain(advice));
  if (advice.measure != Measure::ExactWin) lines.push_back(caveat(advice.measure));
  return join(lines, "\n");
}

}  // namespace chance::farkle
