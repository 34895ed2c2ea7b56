// The review's split of a score into luck and decisions.
#include "games/yahtzee/coach/review.hpp"

#include <doctest/doctest.h>

#include <cmath>

#include "base/text.hpp"
#include "support/yahtzee_games.hpp"

namespace chance::yahtzee {
namespace {

using test::best_strategy;
using test::played_yahtzee;
using test::yahtzee_record;

std::vector<PlayerReview> review_of(const Match& match) {
  const Strategy& strategy = best_strategy(match.state<Yahtzee>().rules);
  std::vector<PlayerReview> players(match.record().players.size());
  int seat = 0;
  for (PlayerReview& player : players) player = review(match, strategy, seat++);
  return players;
}

void check_sums(const PlayerReview& player) {
  CHECK(std::abs(player.expected + player.luck - player.loss - player.score) < 1e-9);
  double luck = 0;
  double loss = 0;
  for (const Decision& decision : player.decisions) {
    CHECK(decision.loss >= 0);
    luck += decision.luck;
    loss += decision.loss;
  }
  CHECK(luck == doctest::Approx(player.luck));
  CHECK(loss == doctest::Approx(player.loss));
  CHECK(player.finished());
  const Split split = rounded_split(player, 1);
  CHECK(std::abs(split.expected + split.luck - split.loss - player.score) < 1e-9);
  CHECK(std::abs(split.luck - player.luck) <= 0.1);
}

TEST_CASE("expected + luck - loss is the score, on random games") {
  for (int game = 0; game < 120; ++game) {
    const Record start =
        yahtzee_record(concat("sum", game), {}, 1 + game % 3, static_cast<RuleSet>(game % 4));
    const Match match = played_yahtzee(start, game % 5 < 3 ? "random" : "beginner");
    const std::vector<PlayerReview> players = review_of(match);
    for (std::size_t seat = 0; seat < players.size(); ++seat) {
      CHECK(players[seat].score == match.position().scores()[seat]);
      check_sums(players[seat]);
    }
  }
}

// The sum would also hold if loss were booked as luck. Fair dice average no luck, however one
// plays.
TEST_CASE("luck averages zero, even for a poor player") {
  constexpr int games = 600;
  double luck = 0;
  double loss = 0;
  for (int game = 0; game < games; ++game) {
    const Match match = played_yahtzee(yahtzee_record(concat("luck", game)), "beginner");
    const PlayerReview player = review_of(match).front();
    luck += player.luck / games;
    loss += player.loss / games;
  }
  CHECK(std::abs(luck) < 7);  // three standard errors
  CHECK(loss > 40);           // far more than could hide in the luck
}

TEST_CASE("the expert loses nothing, and scores what perfect play does with its seat's dice") {
  const Match match = played_yahtzee(yahtzee_record("perfect", {}, 3), expert_level);
  for (const PlayerReview& player : review_of(match)) {
    CHECK(player.loss == 0);
    CHECK(player.mistakes().empty());
    CHECK(player.perfect_score == player.score);
  }
}

TEST_CASE("a game in progress is reviewed as far as it goes") {
  const Record record =
      yahtzee_record("", {"dice 11666", "score full-house", "dice 12345", "keep 1", "dice 2345"}, 1,
                     rule_set("free"));
  const PlayerReview player = review_of(*Match::open(rules_of<Yahtzee>, record)).front();
  const Decision& house = player.decisions.at(0);
  CHECK(fixed(house.luck, 1) == "10.5");
  CHECK(comment_on(house) == "Blunder: “Score Full House” cost 11.2 points. Best: Keep 6 6 6.");
  CHECK(player.decisions.at(1).banked == 25);
  CHECK(player.mistakes() == std::vector<std::size_t>{1, 0});
  CHECK(player.perfect_score == std::nullopt);
}

TEST_CASE("a tie is no mistake") {
  const Situation last{RuleSet::Forced, {BoxSet::of(Box::Yahtzee), 63}, {1, 1, 2, 2, 3}, 2};
  for (const char* move : {"keep 11", "keep 22"}) {
    const Decision decision =
        judge(advise(best_strategy(last.rules), last), last, *Yahtzee::parse(move));
    CHECK(decision.loss == 0);
    CHECK(decision.grade() == Grade::Best);
    CHECK(comment_on(decision).empty());
  }
  CHECK(judge(advise(best_strategy(last.rules), last), last, *Yahtzee::parse("keep 3")).grade() !=
        Grade::Best);
}

}  // namespace
}  // namespace chance::yahtzee
