// A game of five dice, as a value: its scorecard, what each box scores, its bonuses and its joker.
// The rules, the solver and the screens read all of that from here. The values are in variants/.
//
// An extra Yahtzee is five alike once the Yahtzee box is filled, with 50 or with 0. Yahtzee's rule
// sets differ only in what they do with one. A card without that box never has one.
#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <string_view>

#include "games/yahtzee/rules/box.hpp"

namespace chance::yahtzee {

// Where an extra Yahtzee may go, and when it is a joker there.
enum class Joker : std::uint8_t {
  Forced,  // its own upper box if open; else a lower box, as a joker; else an upper box, as 0
  Free,    // any open box; a joker only once its own upper box is filled
  Earned,  // any open box; a joker only if the Yahtzee box holds 50
  None,    // any open box, as an ordinary roll
};

// What a joker scores in each of Yahtzee's boxes; 0 where it scores as any roll does.
using JokerPoints = std::array<std::uint8_t, box_count>;

// One line of a scorecard.
struct BoxRule {
  Box box = Box::Ones;
  int (*score)(const Frequencies& dice) = nullptr;
  Dice example = {};   // for How to play
  int usual = 0;       // about what a good player gets there
  Message worth = {};  // of a lower box, in a few words: "25 points"

  // A bit for each score that five dice can make here. It tries every way to add `left` dice of
  // the faces from `face` on.
  constexpr std::uint64_t possible_scores(Frequencies dice = {}, std::size_t face = 0,
                                          int left = dice_count) const {
    if (left == 0) return std::uint64_t{1} << score(dice);
    std::uint64_t scores = 0;
    for (; face < face_count && left >= 0; --left, ++dice[face]) {
      scores |= possible_scores(dice, face + 1, left);
    }
    return scores;
  }
};

constexpr BoxSet boxes_of(std::span<const BoxRule> card) {
  BoxSet boxes;
  for (const BoxRule& line : card) boxes = boxes.with(line.box);
  return boxes;
}

// A screen that each game has of its own.
struct GamePage {
  std::string_view route;
  Message title;
};

struct Variant {
  std::string_view game;       // the id of the game that plays it, in records, routes and commands
  Message name;                // what players call the game under these rules: "Yahtzee", "Kniffel"
  std::string_view id = game;  // unique among all games
  Message title = name;        // among the rule sets of its game: "Official rules"
  Message short_title = title;
  Message explanation;            // one sentence, by which players can tell that they play this
  Message footnote = {};          // under the examples in How to play
  Message extras_name = {};       // of the line for extra Yahtzees, on a card that has them
  Message extra_bonus_name = {};  // and of their sum
  GamePage advisor;
  Message experiment_title;
  std::span<const BoxRule> card;  // from the top down; the six upper boxes come first
  Box five_alike = Box::Yahtzee;
  Box catch_all = Box::Chance;  // where any roll scores
  int upper_bonus = 0;
  int extra_bonus = 0;  // for each extra Yahtzee, if the Yahtzee box holds 50
  Joker joker = Joker::None;
  JokerPoints joker_points = {};
  bool house_rule = false;  // only the pad and the terminal offer it
  BoxSet boxes = boxes_of(card);

  constexpr int rounds() const { return boxes.size(); }
  constexpr std::span<const BoxRule> upper_section() const { return card.first(face_count); }
  constexpr std::span<const BoxRule> lower_section() const { return card.subspan(face_count); }
  constexpr bool has_extra_yahtzees() const { return boxes.contains(Box::Yahtzee); }

  // The box for five alike is called as the game is.
  constexpr Message box_name(Box box) const {
    return box == five_alike ? name : box_names[index_of(box)].full;
  }
  constexpr Message box_short_name(Box box) const {
    return box == five_alike ? name : box_names[index_of(box)].brief;
  }

  // No game can pass it.
  constexpr int highest_total() const {
    int total = upper_bonus + (rounds() - 1) * extra_bonus;
    for (const BoxRule& line : card) total += 63 - std::countl_zero(line.possible_scores());
    return total;
  }

  // For one of this card's boxes.
  const BoxRule& rule(Box box) const;
  int score(Box box, const Frequencies& dice, bool as_joker = false) const;

  // Reads the id or the name of one of this card's boxes, in either letter case.
  Result<Box> parse_box(std::string_view text) const;
};

}  // namespace chance::yahtzee
