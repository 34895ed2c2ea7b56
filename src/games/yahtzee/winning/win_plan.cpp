// Ranking the moves of a turn for winning.
#include "games/yahtzee/winning/win_plan.hpp"

#include <algorithm>
#include <cstring>

#include "base/message.hpp"

namespace chance::yahtzee {
namespace {

// An estimate is too rough to overrule the points by less than this. In an even game it is 0.05%,
// or about a tenth of a point.
double doubt_of_estimate(double chance) { return chance * (1 - chance) / 500; }

}  // namespace

Result<EndingChances> EndingChances::from_bytes(const Contest& contest, std::string_view bytes) {
  std::vector<float> chances(endings_of(contest.rules, contest.mover).size());
  const std::size_t size = 1 + chances.size() * sizeof(float);
  if (bytes.size() != size) {
    return Error{tr_n("The solver sent {count} byte instead of {due}.",
                      "The solver sent {count} bytes instead of {due}.", bytes.size(), size)};
  }
  std::memcpy(chances.data(), bytes.data() + 1, size - 1);
  return EndingChances{bytes.front() != 0, std::move(chances)};
}

std::string EndingChances::to_bytes() const {
  std::string bytes(1 + chances.size() * sizeof(float), exact ? '\1' : '\0');
  std::memcpy(bytes.data() + 1, chances.data(), bytes.size() - 1);
  return bytes;
}

WinPlan::WinPlan(const Contest& contest, EndingChances ending_chances)
    : contest_(contest),
      endings_(endings_of(contest.rules, contest.mover)),
      ending_chances_(std::move(ending_chances)) {
  const Lattice& dice = lattice(contest.rules);
  HandfulWorths<double> worths;
  choose_endings<double, float>(dice, endings_, ending_chances_.chances, worths);
  for (auto& keeps : keeps_) {
    average_rerolls(dice, worths);
    std::copy_n(worths.begin(), keep_count, keeps.begin());
    choose_keeps(dice, worths);
  }
  average_rerolls(dice, worths);
  before_rolling_ = worths.front();  // a turn starts by keeping nothing
}

double WinPlan::chance(const Dice& dice, int rolls_left, const Move& move) const {
  const Lattice& handfuls = lattice(contest_.rules);
  if (move.kind == Move::Kind::Keep) {
    return keeps_[static_cast<std::size_t>(rolls_left - 1)][handfuls.handful(move.faces())];
  }
  const Frequencies counts = frequencies(dice);
  const int points = preview(contest_.rules, contest_.mover, counts, move.box)->points;
  const std::size_t five_alike = most_alike(counts) == dice_count ? handfuls.handful(dice) : 0;
  const auto ending = std::find_if(endings_.begin(), endings_.end(), [&](const Ending& each) {
    return each.box == move.box && each.points == points && each.five_alike == five_alike;
  });
  return ending_chances_.chances[static_cast<std::size_t>(ending - endings_.begin())];
}

std::vector<RankedMove> WinPlan::rank(const Strategy& strategy, const Dice& dice,
                                      int rolls_left) const {
  std::vector<RankedMove> by_points =
      advise(strategy, {contest_.rules, contest_.mover, dice, rolls_left});
  double best = 0;
  for (RankedMove& ranked : by_points) {
    ranked.win = {chance(dice, rolls_left, ranked.move), exact()};
    best = std::max(best, ranked.win->chance);
  }
  if (double& usual = by_points.front().win->chance;
      !exact() && best - usual < doubt_of_estimate(best)) {
    usual = best;
  }
  std::vector<RankedMove> ranking;
  for (RankedMove& ranked : by_points) {
    if (best - ranked.win->chance < tie_chance) ranked.win->chance = best;
    const auto worse = [&](const RankedMove& other) {
      return other.win->chance < ranked.win->chance;
    };
    ranking.insert(std::find_if(ranking.begin(), ranking.end(), worse), ranked);
  }
  return ranking;
}

}  // namespace chance::yahtzee
