// Guessing each chance, and correcting it until it holds.
#include "games/farkle/solver/solver.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "games/farkle/turn/strategy.hpp"

namespace chance::farkle {
namespace {

// A line is trusted this far from its point.
constexpr double settled_within = 1e-6;
// Over less than this, the floats' rounding would spoil a slope.
constexpr double least_run = 1e-6;
constexpr double least_bank_chance = 0.02;
// After so many corrections slopes are given up: the plain iteration is slow, but always converges.
constexpr int most_corrections = 12;
// By then it has, and only the floats' rounding could be keeping a chance on the move.
constexpr int most_rounds = 200;

}  // namespace

Solver::Solver(const HouseRules& rules, SolverPath path)
    : rules_(rules),
      target_(steps_of(rules.target())),
      last_round_(rules),
      turns_(roll_kinds(rules), path),
      wins_(static_cast<std::size_t>(target_) * target_),
      sum_(2 * (target_ - 1)),
      gains_(target_) {}

double Solver::progress() const {
  return static_cast<double>(solved_) / static_cast<double>(wins_.size());
}

std::string Solver::answer() const { return finished() ? pack_strategy(wins_) : ""; }

void Solver::step() {
  const int lowest = std::max(sum_ - (target_ - 1), 0);
  std::vector<int> open(sum_ - 2 * lowest + 1);
  std::iota(open.begin(), open.end(), lowest);
  solved_ += open.size();
  for (const int own : open) wins(own, sum_ - own) = guess(own, sum_ - own);
  // A slope starts as that of the sum before, for the same own score if there was one.
  if (lowest < target_ - 1 && sum_ >= target_ - 1) gains_[lowest] = gains_[lowest + 1];

  for (int round = 0; !open.empty() && round < most_rounds; ++round) {
    for (std::size_t first = 0; first < open.size(); first += lane_count) {
      work_out(std::span(open).subspan(first, std::min(lane_count, open.size() - first)),
               round > 0);
    }
    if (round >= most_corrections) {
      for (const int own : open) gains_[own].banks = gains_[sum_ - own].banks = 1;
    }
    for (const int own : open) meet_mirror(own);
    open.clear();
    for (int own = lowest; own <= sum_ - lowest; ++own) {
      if (std::abs(after_farkle(own) - gains_[own].after_farkle) > settled_within)
        open.push_back(own);
    }
  }
  --sum_;
}

// From the three neighbours with higher scores, as if the chances lay in a plane.
double Solver::guess(int own, int rival) {
  const int more = std::min(own + 1, target_ - 1);
  const int rivals_more = std::min(rival + 1, target_ - 1);
  if (more == own && rivals_more == rival) return 0.5;
  if (more == own || rivals_more == rival) return wins(more, rivals_more);
  return std::clamp(wins(more, rival) + wins(own, rivals_more) - wins(more, rivals_more), 0.0, 1.0);
}

// Plays out the turns of up to sixteen pairs, with the present chances after a farkle.
void Solver::work_out(std::span<const int> owns, bool again) {
  int sure_bank = 0;
  for (const int own : owns) {
    const int safe = sum_ - own + last_round_.safe_lead(1 - after_farkle(own));
    sure_bank = std::max({sure_bank, target_ - own, safe - own});
  }
  const std::span<TurnLanes::Cell> banks = turns_.banks(sure_bank);
  const int totals = static_cast<int>(banks.size());
  for (std::size_t lane = 0; lane < lane_count; ++lane) {
    const int own = owns[std::min(lane, owns.size() - 1)];  // spare lanes repeat the last
    const int rival = sum_ - own;
    const double farkled = after_farkle(own);
    const auto offer = [&](int total, double rival_wins) {
      banks[total].lanes[lane] = static_cast<float>(1 - farkled - rival_wins);
    };
    const int least = steps_of(rules_.least_bank(own * point_step));
    int total = 0;
    for (; total < least; ++total) banks[total].lanes[lane] = 0;
    for (; own + total < target_; ++total) offer(total, wins(rival, own + total));
    for (; total < totals; ++total) offer(total, last_round_.overtakes(own + total - rival));
  }

  const LaneValues gains = turns_.solve();
  for (std::size_t lane = 0; lane < owns.size(); ++lane) {
    Gain& line = gains_[owns[lane]];
    const double farkled = after_farkle(owns[lane]);
    if (const double run = farkled - line.after_farkle; again && std::abs(run) >= least_run) {
      line.banks = std::clamp((line.gain - gains[lane]) / run, least_bank_chance, 1.0);
    }
    line.after_farkle = farkled;
    line.gain = gains[lane];
  }
}

// Sets the chances of a pair and of its mirror to those that satisfy both of their lines.
void Solver::meet_mirror(int own) {
  const int rival = sum_ - own;
  // Each wins `base`, plus `farkles` times what the other does not win.
  const auto base = [](const Gain& line) { return line.gain + line.banks * line.after_farkle; };
  const auto farkles = [](const Gain& line) { return 1 - line.banks; };
  const Gain& ours = gains_[own];
  const Gain& theirs = gains_[rival];
  const double won = (base(ours) + farkles(ours) * (1 - base(theirs) - farkles(theirs))) /
                     (1 - farkles(ours) * farkles(theirs));
  wins(rival, own) = base(theirs) + farkles(theirs) * (1 - won);
  wins(own, rival) = won;
}

}  // namespace chance::farkle
