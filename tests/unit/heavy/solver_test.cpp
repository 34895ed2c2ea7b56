// The solver, against published figures and against the plain solver.
#include <doctest/doctest.h>

#include <cmath>

#include "base/text.hpp"
#include "support/plain_solver.hpp"
#include "support/solving.hpp"
#include "support/yahtzee_games.hpp"

namespace chance::yahtzee {
namespace {

using test::best_strategy;
using test::PlainSolver;

// Every third one is five alike, so that jokers are well covered.
Situation random_situation(RuleSet rules, int open_boxes, ByteSource& source) {
  Situation situation{rules, Standing::opening(rules), roll_dice(source),
                      source.below(rolls_per_turn)};
  if (source.below(3) == 0) situation.dice.fill(situation.dice.front());
  Standing& standing = situation.standing;
  while (standing.open.size() > open_boxes) {
    const auto box = static_cast<Box>(source.below(known_box_count));
    const int points = is_upper(box) ? face_of(box) * source.below(6) : 50 * source.below(2);
    if (standing.open.contains(box)) standing = standing.after(box, points);
  }
  return situation;
}

void check_agreement(const Strategy& strategy, const PlainSolver& plain,
                     const Situation& situation) {
  constexpr double tolerance = 0.0001;
  CHECK(std::abs(strategy.to_come(situation.standing) - plain.to_come(situation.standing)) <
        tolerance);
  auto plain_values = plain.move_values(situation);
  const std::vector<RankedMove> ranking = advise(strategy, situation);
  CHECK(ranking.size() == plain_values.size());
  double previous = ranking.front().value;
  for (const RankedMove& ranked : ranking) {
    CHECK(std::abs(ranked.value - plain_values[Yahtzee::format(ranked.move)]) < tolerance);
    CHECK(ranked.value < std::exchange(previous, ranked.value) + 1e-8);
  }
  const TurnPlan plan(situation.rules, situation.standing, strategy);
  CHECK(plan.best(situation.dice, situation.rolls_left) == ranking.front().move);
}

TEST_CASE("the expected scores are the published ones") {
  CHECK(std::abs(best_strategy(RuleSet::Forced).expected_score() - 254.5877287) < 0.0001);
  CHECK(std::abs(best_strategy(rule_set("free")).expected_score() - 254.5896095) < 0.0001);
  CHECK(std::abs(best_strategy(rule_set("bonus")).expected_score() - 253.9702412) < 0.0001);
  CHECK(std::abs(best_strategy(rule_set("none")).expected_score() - 245.8707745) < 0.0001);
  CHECK(std::abs(best_strategy(rule_set("yatzy")).expected_score() - 248.4399894) < 0.0001);
  CHECK(std::abs(best_strategy(rule_set("yacht")).expected_score() - 191.774369) < 0.0001);
}

// No figure is published for it. This one is from a solver in doubles that shares no code with
// ours.
TEST_CASE("Kniffel is worth 250.7651") {
  CHECK(std::abs(best_strategy(rule_set("kniffel")).expected_score() - 250.7651) < 0.0001);
}

TEST_CASE("Verhoeff's opening dilemmas come out as published") {
  const auto ranking = [](std::string_view dice, int rolls_left) {
    return advise(best_strategy(rule_set("free")),
                  {rule_set("free"), {}, *parse_dice(dice), rolls_left});
  };
  const auto line = [](const RankedMove& ranked) {
    return concat(Yahtzee::format(ranked.move), ": ", fixed(ranked.value, 2));
  };
  const auto house = ranking("11666", 2);
  CHECK(line(house[0]) == "keep 666: 265.12");
  CHECK(line(find_ranked(house, Move::score(Box::FullHouse))) == "score full-house: 253.91");
  const auto scraps = ranking("11346", 1);
  CHECK(line(scraps[0]) == "keep 34: 245.17");
  CHECK(line(scraps[1]) == "keep 11: 245.14");
  CHECK(line(scraps[2]) == "keep 4: 244.96");
  const auto sixes = ranking("66661", 0);
  CHECK(line(sixes[0]) == "score sixes: 268.23");
  CHECK(line(find_ranked(sixes, Move::score(Box::FourOfAKind))) == "score four-of-a-kind: 260.54");
}

TEST_CASE("every path, on every platform, gives the same strategy") {
  for (const SolverPath path : solver_paths()) {
    CHECK(to_hex(sha256(solve(RuleSet::Forced, path).to_bytes())) ==
          "ecd666c955aa227bf5d8ebdf4ec3a36bd5df97790858d0733c40b72a200004b9");
  }
}

TEST_CASE("endgames agree with the plain solver") {
  SeedStream source(*Seed::parse("endgames"), "positions");
  for (const RuleSet rules : test::all_rule_sets) {
    const PlainSolver plain(rules);
    for (int trial = 0; trial < 50; ++trial) {
      check_agreement(best_strategy(rules), plain, random_situation(rules, 1 + trial % 5, source));
    }
  }
}

TEST_CASE("a turn at any stage agrees with the plain solver") {
  SeedStream source(*Seed::parse("turns"), "positions");
  for (const RuleSet rules : test::all_rule_sets) {
    const PlainSolver plain(rules, &best_strategy(rules));
    for (int trial = 0; trial < 650; ++trial) {
      const int open_boxes = 1 + trial % variant_of(rules).rounds();
      check_agreement(best_strategy(rules), plain, random_situation(rules, open_boxes, source));
    }
  }
}

TEST_CASE("100,000 games of perfect play give the published mean, deviation and bonus rate") {
  constexpr int games = 100'000;
  SeedStream source(*Seed::parse("expert"), "games");
  double sum = 0;
  double squares = 0;
  int bonuses = 0;
  for (int game = 0; game < games; ++game) {
    const Scorecard card = play_perfectly(best_strategy(rule_set("free")), source);
    sum += card.total();
    squares += card.total() * card.total();
    bonuses += card.upper_bonus() > 0 ? 1 : 0;
  }
  // Three standard errors. Extra Yahtzees give scores a long tail, which widens the deviation's.
  const double mean = sum / games;
  CHECK(std::abs(mean - 254.59) < 3 * 0.19);
  CHECK(std::abs(std::sqrt(squares / games - mean * mean) - 59.61) < 3 * 0.27);
  CHECK(std::abs(bonuses / double{games} - 0.6812) < 3 * 0.0015);
}

TEST_CASE("each bot beats the one below it") {
  SeedStream source(*Seed::parse("bots"), "games");
  for (const RuleSet rules : test::named_rule_sets()) {
    double weaker = 0.55 * best_strategy(rules).expected_score();
    for (const std::string_view level : bot_levels) {
      if (level == "champion") continue;  // with no rival it is the Expert
      constexpr int games = 1500;
      double mean = 0;
      for (int game = 0; game < games; ++game) {
        mean += test::bot_score(level, best_strategy(rules), source) / double{games};
      }
      CHECK(mean > std::exchange(weaker, mean) + 3);
    }
  }
}

}  // namespace
}  // namespace chance::yahtzee
