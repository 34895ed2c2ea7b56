// Solves Farkle for two players, under any house rules. docs/farkle.md gives the method.
//
// Scores never fall, so pairs of them are solved from the highest sum down, and those with one sum
// side by side. A farkle hands the same two scores to the rival, so each pair depends on its
// mirror:
//
//   wins(own, rival) = after_farkle + gain(after_farkle),  after_farkle = 1 − wins(rival, own)
//
// where the gain is what the best play of the turn adds. It is nearly a straight line, so a guess
// and one or two corrections settle both. Scores are in steps of 50.
#pragma once

#include <span>
#include <vector>

#include "games/farkle/solver/turn_lanes.hpp"
#include "games/farkle/turn/last_round.hpp"
#include "jobs/job.hpp"

namespace chance::farkle {

class Solver final : public jobs::Job {
 public:
  explicit Solver(const HouseRules& rules, SolverPath path = solver_paths().back());

  // Solves every pair of scores with the next sum.
  void step() override;
  bool finished() const override { return sum_ < 0; }
  double progress() const override;
  // For Strategy::from_bytes.
  std::string answer() const override;
  bool urgent() const override { return true; }

 private:
  // A turn's gain, as a line through the point at which it was last worked out.
  struct Gain {
    double after_farkle = 0;
    double gain = 0;
    double banks = 1;  // the chance that the turn ends in a bank, by which the line falls
  };

  double& wins(int own, int rival) { return wins_[own * target_ + rival]; }
  double after_farkle(int own) { return 1 - wins(sum_ - own, own); }

  double guess(int own, int rival);
  void work_out(std::span<const int> owns, bool again);
  void meet_mirror(int own);

  HouseRules rules_;
  int target_;
  LastRound last_round_;
  TurnLanes turns_;
  std::vector<double> wins_;
  int sum_;
  std::vector<Gain> gains_;  // for that sum, by own score
  std::size_t solved_ = 0;
};

}  // namespace chance::farkle
