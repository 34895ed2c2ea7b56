// A scorecard as it is shown and read out, wherever that is: in play, on the pad, in a replay and
// in the Advisor. It says which lines there are, so what draws it need not know the variant.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/yahtzee/rules/yahtzee.hpp"

namespace chance::app {

struct CardLine {
  enum class Kind : std::uint8_t { Heading, Box, Bonus, ExtraYahtzees, Total };

  Kind kind = Kind::Box;
  std::string_view name;
  std::string_view short_name = name;
  std::optional<int> points = {};  // what is written there, if that is known

  // Of a box.
  yahtzee::Box box = {};
  std::string_view worth = {};  // of a lower one: "25 points"
  bool filled = false;
  std::optional<yahtzee::Award> award = {};  // what the dice on the table would earn here
  bool barred = false;                       // open, but not to this joker
};

struct CardModel {
  // A seat's card in a game. That of the seat to play previews its dice.
  CardModel(const yahtzee::State& state, int seat);
  // A position outside any game, which knows what is filled but not with how much. It previews its
  // dice if all five are there.
  explicit CardModel(const yahtzee::Situation& situation);

  // Null if it has no such line.
  const CardLine* find(CardLine::Kind kind) const;
  bool is_position() const { return find(CardLine::Kind::Total) == nullptr; }
  int total() const { return lines.back().points.value_or(0); }
  // "45/63".
  std::string progress() const;
  // "Sixes: score 18", "Ones: filled with 3".
  std::string in_words(const CardLine& box) const;
  // "Upper bonus: 45 of 63".
  std::string bonus_in_words() const;

  // The heading, the upper boxes, their bonus and the lower boxes. In a game, then the extra
  // Yahtzees if they earn anything, and the total. The bonus has points once it is won or lost.
  std::vector<CardLine> lines;
  const yahtzee::Variant* variant;
  int upper_total = 0;
  int upper_bonus = 0;  // what reaching the target earns
  int extra_bonus = 0;  // what extra Yahtzees have earned
  bool bonus_in_reach = true;
  bool complete = false;
};

}  // namespace chance::app
