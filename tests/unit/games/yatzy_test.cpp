// The rules of Scandinavian Yatzy.
#include <doctest/doctest.h>

#include "base/text.hpp"
#include "games/registry.hpp"
#include "games/yahtzee/coach/review.hpp"
#include "support/yahtzee_games.hpp"

namespace chance::yahtzee {
namespace {

int yatzy_score(Box box, std::string_view dice) {
  return variant_of(rule_set("yatzy")).score(box, frequencies(*parse_dice(dice)));
}

// A game with real dice, from moves separated by commas.
Match yatzy_game(std::string_view moves) {
  Match match =
      *Match::open(**find_game("yatzy"), test::yahtzee_record("", {}, 1, rule_set("yatzy")));
  for (const std::string_view move : split(moves, ",")) {
    const Status played = match.play(move);
    CHECK_MESSAGE(played, played.error().message);
  }
  return match;
}

TEST_CASE("Yatzy's boxes count only the dice that make them") {
  CHECK(yatzy_score(Box::OnePair, "33355") == 10);
  CHECK(yatzy_score(Box::OnePair, "12346") == 0);
  CHECK(yatzy_score(Box::TwoPairs, "33355") == 16);
  CHECK(yatzy_score(Box::TwoPairs, "66661") == 0);
  CHECK(yatzy_score(Box::TwoPairs, "66123") == 0);
  CHECK(yatzy_score(Box::ThreeOfAKind, "44446") == 12);
  CHECK(yatzy_score(Box::FourOfAKind, "55555") == 20);
  CHECK(yatzy_score(Box::SmallStraight, "54321") == 15);
  CHECK(yatzy_score(Box::SmallStraight, "12344") == 0);
  CHECK(yatzy_score(Box::SmallStraight, "23456") == 0);
  CHECK(yatzy_score(Box::LargeStraight, "23456") == 20);
  CHECK(yatzy_score(Box::LargeStraight, "12345") == 0);
  CHECK(yatzy_score(Box::FullHouse, "22666") == 22);
  CHECK(yatzy_score(Box::FullHouse, "66666") == 0);
}

TEST_CASE("the highest score in Yatzy is 374, with no joker and no extra bonus") {
  const Match match = yatzy_game(
      "dice 66666,score yatzy,dice 66666,score chance,dice 66666,score one-pair,"
      "dice 66666,score three-of-a-kind,dice 66666,score four-of-a-kind,dice 66655,score two-pairs,"
      "dice 66655,score full-house,dice 12345,score small-straight,dice 23456,score large-straight,"
      "dice 11111,score ones,dice 22222,score twos,dice 33333,score threes,dice 44444,score fours,"
      "dice 55555,score fives,dice 66666,score sixes");
  CHECK(match.finished());
  CHECK(match.position().scores() == std::vector{374});

  const State again = yatzy_game("dice 11111,score yatzy,dice 44444").state<Yahtzee>();
  CHECK(
      explain_extra_yahtzee(again.rules, again.card().standing(), frequencies(again.dice)).empty());
}

TEST_CASE("a game refuses the boxes of another card, and lists its own") {
  const std::string boxes =
      " is not a box. The boxes are: ones, twos, threes, fours, fives, sixes, one-pair, two-pairs, "
      "three-of-a-kind, four-of-a-kind, small-straight, large-straight, full-house, chance, yatzy.";
  Match match = yatzy_game("dice 66666");
  CHECK(match.play("score yahtzee").error().message == "\"yahtzee\"" + boxes);
  CHECK(match.play("score sevens").error().message == "\"sevens\"" + boxes);

  Match yahtzee = *Match::open(rules_of<Yahtzee>, test::yahtzee_record("", {"dice 66666"}));
  CHECK(yahtzee.play("score one-pair").error().message.ends_with("yahtzee, chance."));

  const Standing fifty{Standing::opening(rule_set("yatzy")).open, 0, true};
  CHECK(check_standing(rule_set("yatzy"), fifty).error().message ==
        "This card has no Yahtzee box.");
}

TEST_CASE("Yatzy has luck of its own") {
  CHECK(yatzy_game("dice 12345,score chance,dice 66123,keep 66").position().chance_label() ==
        "yatzy:1:2:2");
}

}  // namespace
}  // namespace chance::yahtzee
