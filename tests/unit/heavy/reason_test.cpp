// The coach's reasons in known positions, and the moves that they are set against.
#include "games/yahtzee/coach/reason.hpp"

#include <doctest/doctest.h>

#include "support/mentions.hpp"
#include "support/yahtzee_games.hpp"

namespace chance::yahtzee {
namespace {

using test::best_strategy;
using test::Mentions;

BoxSet boxes(std::initializer_list<Box> list) {
  BoxSet set;
  for (const Box box : list) set = set.with(box);
  return set;
}

std::string why(const Standing& standing, std::string_view dice, int rolls_left,
                std::string_view played = {}) {
  const Situation situation{RuleSet::Forced, standing, *parse_dice(dice), rolls_left};
  const Strategy& strategy = best_strategy(RuleSet::Forced);
  return explain(strategy, situation, advise(strategy, situation),
                 played.empty() ? std::nullopt : std::optional(*Yahtzee::parse(played)));
}

TEST_CASE("a reason names the draw, the bonus or the box that makes the difference") {
  const Standing straight_left{BoxSet::of(Box::LargeStraight), 63};
  // Either of two faces in two rolls is 1 - (4/6)^2.
  CHECK(why(straight_left, "23455", 2, "keep 235") ==
        "This goes for Large Straight (56% chance). With “Keep 2 3 5” the chance is only 28%.");
  CHECK(why({}, "13456", 1, "score small-straight") ==
        "This goes for Large Straight (17% chance). You can still score at least 30 in Small "
        "Straight.");
  CHECK(why({boxes({Box::Fives, Box::LargeStraight}), 50}, "11135", 0) ==
        "“5 in Fives” would put the upper bonus out of reach.");
  CHECK(why({boxes({Box::Fours, Box::Yahtzee}), 52}, "13444", 0, "score yahtzee") ==
        "This earns the upper bonus of 35 now, and “0 in Yahtzee” does not.");
  // Played for alone, Chance averages 23.33 and Yahtzee 2.30.
  CHECK(why({boxes({Box::Chance, Box::Yahtzee}), 63}, "11235", 0) ==
        "“12 in Chance” gains 12 now, but costs 21.0 points in later turns.");
}

TEST_CASE("a hint is set against the move that a person would make") {
  CHECK(why({}, "34334", 2) == Mentions("25 in Full House"));
  CHECK(why({}, "11666", 2) == Mentions("25 in Full House"));
  CHECK(why({}, "12344", 2) == Mentions("30 in Small Straight"));
  CHECK(why({}, "23466", 2) == Mentions("“Keep 2 3 4”"));
  CHECK(why({}, "11445", 2) == Mentions("“Keep 1 1 4 4”"));
  CHECK(why({}, "12466", 0) == Mentions("19 in Chance"));
  CHECK(why({}, "23456", 2) == "No roll scores more than 40 in Large Straight.");
}

TEST_CASE("a reason calls no sure thing a chance, no long shot an aim, and Chance no upper box") {
  CHECK(why({}, "66612", 2) == Mentions("4 or more sixes (52% chance)"));
  CHECK(why({}, "11356", 2, "keep 11").find("Yahtzee") == std::string::npos);
  CHECK(why({}, "15314", 1).starts_with("This goes for a straight (56% chance)."));
  CHECK(why({}, "23363", 2) == Mentions("4 or more threes (52% chance)"));
  const Standing threes_filled{Standing{}.open.without(Box::Threes), 12};
  CHECK(why(threes_filled, "45365", 0).starts_with("“23 in Chance” gives up 7 now"));
}

TEST_CASE("moves that nothing separates are called close, and a forced move needs no reason") {
  const Standing straight_left{BoxSet::of(Box::LargeStraight), 63};
  CHECK(why({BoxSet::of(Box::Yahtzee), 63}, "34466", 2).starts_with("It is a tie: "));
  CHECK(why({}, "22334", 1, "keep 33") == "It is close: “Keep 3 3” is only 0.1 points behind.");
  CHECK(why(straight_left, "13346", 0).empty());
}

}  // namespace
}  // namespace chance::yahtzee
