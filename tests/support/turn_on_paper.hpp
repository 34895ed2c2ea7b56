// The figures of one turn, worked out by listing every roll. It shares only the rules and the
// solved game with the coach, whose reasons it is there to check.
#pragma once

#include <functional>
#include <vector>

#include "games/yahtzee/rules/yahtzee.hpp"
#include "games/yahtzee/solver/strategy.hpp"

namespace chance::test {

// Where moves tie, a figure depends on which of them is made.
struct Range {
  double least = 0;
  double most = 0;

  Range operator-(const Range& other) const { return {least - other.most, most - other.least}; }
};

// Every roll that holds these dice.
std::vector<Frequencies> rolls_from(const yahtzee::Move& keep);

class TurnOnPaper {
 public:
  using Figure = std::function<double(yahtzee::Box, const yahtzee::Award&)>;

  TurnOnPaper(const yahtzee::Strategy& strategy, const yahtzee::Situation& situation);

  // After a keep, playing for nothing else.
  double chance(const std::function<bool(const Frequencies&)>& wanted,
                const yahtzee::Move& keep) const;

  // Of how the turn ends after a move, playing for the most points.
  Range mean(const Figure& figure, const yahtzee::Move& move) const;

 private:
  struct Choice {
    yahtzee::Box box;
    yahtzee::Award award;
    double value;
  };

  yahtzee::Situation situation_;
  std::vector<std::vector<Choice>> boxes_;  // by roll
};

}  // namespace chance::test
