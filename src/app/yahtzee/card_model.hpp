// A scorecard as it is shown and read out, wherever that is: in play, in a replay, in a retry and
// in the Advisor. It says which rows there are, so what draws it need not know.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "games/yahtzee/rules/yahtzee.hpp"

namespace chance::app {

struct CardRow {
  yahtzee::Box box = {};
  std::string_view worth = {};  // of a lower box: "25 points"
  bool filled = false;
  std::optional<int> points = {};            // what it holds, if that is known
  int bonus_earned = 0;                      // by the extra Yahtzees, on the Yahtzee box's row
  std::optional<yahtzee::Award> award = {};  // what the dice on the table would earn here
  bool barred = false;                       // open, but not to this joker
};

struct CardModel {
  struct Sum {
    std::string_view name;
    int points = 0;
  };

  // A seat's card in a game. That of the seat to play previews its dice.
  CardModel(const yahtzee::State& state, int seat);
  // A position outside any game, which knows what is filled but not with how much. It previews its
  // dice if all five are there.
  explicit CardModel(const yahtzee::Situation& situation);

  bool is_position() const { return sums.empty(); }
  bool bonus_earned() const { return upper_total >= upper_target; }
  // "Sixes: score 18", "Ones: filled with 3".
  std::string in_words(const CardRow& row) const;
  // "Upper bonus: 45 of 63".
  std::string bonus_in_words() const;

  std::array<std::vector<CardRow>, 2> sections;  // upper and lower
  std::vector<Sum> sums;                         // one under each section; a position has none
  int upper_total = 0;
  int upper_target = yahtzee::upper_target;
  int upper_bonus = 0;  // what reaching the target earns
  bool bonus_in_reach = true;
  bool complete = false;
};

}  // namespace chance::app
