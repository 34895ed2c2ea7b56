// Fetching plans, and replaying a game beside them.
#include "games/yahtzee/winning/win_coach.hpp"

#include "games/yahtzee/winning/win_job.hpp"

namespace chance::yahtzee {
namespace {

const EndingChances* load_ending_chances(Resources& resources, const Contest& contest) {
  return resources.get<EndingChances>(ending_chances_of(contest), [&](std::string_view bytes) {
    return EndingChances::from_bytes(contest, bytes);
  });
}

// The final chance of the first seat.
double result_of(const Match& match) {
  const std::vector<int> scores = match.position().scores();
  const int lead =
      scores.front() - (scores.size() > 1 ? scores[1] : match.record().challenge->score);
  if (lead == 0) return 0.5;
  return lead > 0 ? 1 : 0;
}

}  // namespace

Resource ending_chances_of(const Contest& contest) {
  return {Resource::Origin::Job, win_request(contest), true};
}

std::optional<WinPlan> load_plan(Resources& resources, const Contest& contest) {
  const EndingChances* const ending_chances = load_ending_chances(resources, contest);
  if (ending_chances == nullptr) return std::nullopt;
  return WinPlan(contest, *ending_chances);
}

bool awaits_plan(Resources& resources, const std::optional<Contest>& contest) {
  return contest && load_ending_chances(resources, *contest) == nullptr &&
         resources.failure(ending_chances_of(*contest)).empty();
}

std::vector<RankedMove> advise(const Strategy& strategy, const Situation& situation,
                               const std::optional<Contest>& contest, Resources& resources) {
  const auto plan = contest ? load_plan(resources, *contest) : std::nullopt;
  return plan ? plan->rank(strategy, situation.dice, situation.rolls_left)
              : advise(strategy, situation);
}

std::vector<Contest> contests_of(const Match& match) {
  std::vector<Contest> contests;
  State state = restarted(match.state<Yahtzee>());
  for (const std::string& text : match.record().moves) {
    const auto contest = contest_of(state, match.record().challenge);
    if (contest && state.rolls_made == 0) contests.push_back(*contest);
    expect_ok(Yahtzee::apply(state, *Yahtzee::parse(text)));
  }
  return contests;
}

bool weigh_decisions(PlayerReview& review, const Strategy& strategy, Resources& resources) {
  for (const Decision& decision : review.decisions) {
    if (awaits_plan(resources, decision.contest)) return false;
    if (!decision.contest || load_ending_chances(resources, *decision.contest) == nullptr)
      return true;
  }
  for (Decision& decision : review.decisions) {
    const auto ranking = advise(strategy, decision.situation, decision.contest, resources);
    decision.win = weigh_for_winning(ranking, decision.played);
  }
  return true;
}

std::vector<Moment> review_winning(const Match& match, const Strategy& strategy, int seat,
                                   Resources& resources, PlayerReview& review) {
  std::vector<WinPlan> plans;
  for (const Contest& contest : contests_of(match)) {
    const auto plan = load_plan(resources, contest);
    if (!plan) return {};
    plans.push_back(*plan);
  }
  if (plans.empty()) return {};

  const int players = match.setup().players;
  weigh_decisions(review, strategy, resources);
  std::vector<Moment> moments;
  const auto add = [&](double chance, int whose, bool exact) {
    const int turn = static_cast<int>(moments.size());
    moments.push_back(
        {turn / players + 1, turn % players, {whose == seat ? chance : 1 - chance, exact}});
  };
  for (int turn = 0; const WinPlan& plan : plans) {
    add(plan.before_rolling(), turn++ % players, plan.exact());
  }
  if (match.finished()) add(result_of(match), 0, true);
  return moments;
}

}  // namespace chance::yahtzee
