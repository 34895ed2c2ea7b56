// Farkle for two, solved the slow and obvious way, as a check on the real solver. It shares nothing
// with that but the house rules' numbers. Scores are in points.
#pragma once

#include <array>
#include <functional>
#include <utility>
#include <vector>

#include "games/farkle/rules/house_rules.hpp"

namespace chance::test {

class PlainFarkle {
 public:
  // By total in fifties, and by dice.
  using Table = std::vector<std::array<double, 7>>;

  // It takes a player who holds `most_held` to bank.
  PlainFarkle(const farkle::HouseRules& rules, int most_held);

  // Tries every way to split the dice into combinations; 0 if there is none.
  int points(const std::vector<int>& dice) const;
  double farkle_chance(int dice) const;

  // The worth of a roll in a turn that ends at `top`, where a bank that is not allowed is worth -1.
  Table turn(int top, double farkled, const std::function<double(int)>& bank) const;

  // The rest need this first, and then hold where neither score is below `lowest`.
  void solve(int lowest = 0);

  // The mover's chance of winning; also in a last turn.
  double after_bank(int own, int rival, int total) const;
  Table after_roll(int own, int rival) const;
  double at_start(int own, int rival) const { return wins_[own / 50][rival / 50]; }

 private:
  // The points in fifties, and the dice left, of each keep.
  using Keeps = std::vector<std::pair<int, int>>;

  farkle::HouseRules rules_;
  int most_held_;
  std::array<std::vector<std::pair<Keeps, double>>, 7> rolls_;  // with their chances
  std::vector<double> reaches_;                                 // by fifties needed
  std::vector<std::vector<double>> wins_;
};

}  // namespace chance::test
