// A plain solver of every variant, to check and to time the tuned one against. It works on one
// standing at a time, in doubles, lists every outcome of every reroll, and has its own reading of
// the rules.
#pragma once

#include <map>
#include <unordered_map>
#include <vector>

#include "games/yahtzee/rules/yahtzee.hpp"
#include "games/yahtzee/solver/strategy.hpp"
#include "games/yahtzee/winning/contest.hpp"

namespace chance::test {

class PlainSolver final : public yahtzee::Valuation {
 public:
  // With `later`, it solves just one turn and takes the rest of the game from there.
  explicit PlainSolver(yahtzee::RuleSet rules, const Valuation* later = nullptr);

  // Solves only the standings that this one can lead to.
  double to_come(const yahtzee::Standing& standing) const override;

  // Every legal move, as text, with the points to come.
  std::map<std::string, double> move_values(const yahtzee::Situation& situation) const;

  // The same two for the chance of winning: a search over both cards and the lead.
  double chance(const yahtzee::Contest& contest) const;
  std::map<std::string, double> move_chances(const yahtzee::Contest& contest, const Dice& dice,
                                             int rolls_left) const;

 private:
  using Faces = std::vector<Face>;  // ascending
  using Values = std::vector<double>;

  struct Roll {
    Faces faces;
    std::array<int, yahtzee::known_box_count> points{};
    std::vector<std::size_t> keeps;  // of up to four dice
  };

  struct Keep {
    Faces faces;
    std::vector<std::pair<std::size_t, double>> outcomes;  // a roll and its probability
  };

  // What is being played for: each gives a function of the next standing and the points gained.
  auto for_points() const;
  auto for_winning(const yahtzee::Contest& contest) const;

  // Negative if the roll may not go in the box.
  double box_value(const yahtzee::Standing& standing, const Roll& roll, yahtzee::Box box,
                   const auto& worth) const;
  Values roll_values(const yahtzee::Standing& standing, int rolls_left, const auto& worth) const;
  std::map<std::string, double> values_of_moves(const yahtzee::Situation& situation,
                                                const auto& worth) const;
  static double keep_value(const Keep& keep, const Values& roll_values);

  yahtzee::RuleSet rules_;
  const Valuation* later_;
  std::vector<Roll> rolls_;
  std::vector<Keep> keeps_;  // the first keeps nothing
  mutable Values solved_;    // negative until known
  mutable std::unordered_map<std::uint64_t, double> chances_;
};

}  // namespace chance::test
