// Playing to win, against known positions, the plain search and whole games.
#include <doctest/doctest.h>

#include <cmath>

#include "base/sha256.hpp"
#include "games/job_registry.hpp"
#include "games/registry.hpp"
#include "games/yahtzee/coach/bots.hpp"
#include "games/yahtzee/entry.hpp"
#include "games/yahtzee/winning/endgame.hpp"
#include "games/yahtzee/winning/win_coach.hpp"
#include "jobs/runner.hpp"
#include "support/duels.hpp"
#include "support/plain_solver.hpp"
#include "support/yahtzee_games.hpp"

namespace chance::yahtzee {
namespace {

constexpr RuleSet official = RuleSet::Forced;

Standing card(std::initializer_list<Box> open, int upper = upper_target, bool scored = false) {
  Standing standing{BoxSet(), upper, scored};
  for (const Box box : open) standing.open = standing.open.with(box);
  return standing;
}

Estimator& estimator() {
  static Estimator shared(test::best_strategy(official));
  return shared;
}

WinPlan plan_for(const Contest& contest) {
  return {contest, find_ending_chances(contest, estimator())};
}

std::vector<RankedMove> ranking_for(const Contest& contest, const Dice& dice, int rolls_left) {
  return plan_for(contest).rank(test::best_strategy(official), dice, rolls_left);
}

Move move_of(std::string_view text) { return *Yahtzee::parse(text); }

Resources& resources() {
  static jobs::Runner runner(all_job_kinds());
  static Resources shared([](const Resource& resource, const Resources::Listener& hear) {
    runner.start(1, resource.name);
    while (runner.step()) {
    }
    hear(runner.take_reports().back().report);
  });
  return shared;
}

const Contest gamble{official, card({Box::LargeStraight, Box::Yahtzee}), card({Box::Chance}), -30};

TEST_CASE("known endgames have their known chances of winning") {
  struct Known {
    Contest contest;
    Dice dice;
    int rolls_left;
    std::vector<std::pair<std::string_view, double>> chances;  // the best first
  };
  const std::vector<Known> positions = {
      {{official, card({Box::Yahtzee}), card({}), -1},
       {1, 1, 1, 1, 2},
       2,
       {{"keep 1111", 11. / 36}}},
      {{official, card({Box::LargeStraight}), card({}), -1},
       {2, 3, 4, 5, 5},
       2,
       {{"keep 2345", 5. / 9}}},
      {{official, card({Box::Chance}), card({}), -28},
       {4, 5, 5, 6, 6},
       2,
       {{"keep 566", 0.156636}, {"keep 5566", 0.152778}}},
      {gamble, {2, 3, 4, 4, 4}, 2, {{"keep 444", 0.038672}, {"keep 234", 0.017419}}},
      {{official, card({Box::Sixes, Box::FullHouse, Box::Yahtzee}, 45),
        card({Box::Fours, Box::LargeStraight, Box::Chance}, 51), -60},
       {3, 3, 3, 6, 6},
       1,
       {{"keep 66", 0.015736}, {"score full-house", 0.013967}}},
      {{official, card({Box::Ones, Box::FourOfAKind, Box::Chance}, 61, true),
        card({Box::Twos, Box::SmallStraight}, 59), -20},
       {1, 1, 5, 5, 6},
       2,
       {{"keep 11", 0.472097}, {"keep 116", 0.462683}}},
  };
  for (const auto& [contest, dice, rolls_left, chances] : positions) {
    const std::vector<RankedMove> ranking = ranking_for(contest, dice, rolls_left);
    CHECK(ranking.front().move == move_of(chances.front().first));
    for (const auto& [move, chance] : chances) {
      const WinChance win = *find_ranked(ranking, move_of(move)).win;
      CHECK(win.exact);
      CHECK(std::abs(win.chance - chance) < 1e-6);
    }
  }
}

TEST_CASE("random endgames agree with the plain search, in every variant") {
  SeedStream source(*Seed::parse("endgames"), "source");
  for (const RuleSet rules : test::all_rule_sets) {
    const test::PlainSolver plain(rules);
    for (const int boxes : {1, 1, 1, 2, 2, 2, 2, 2, 3, 3}) {
      Contest contest = test::random_contest(rules, boxes, source);
      if (source.below(4) == 0) {
        contest = {rules, contest.mover, card({}), -source.below(40 * boxes)};
      }
      Dice dice = roll_dice(source);
      if (source.below(3) == 0) dice.fill(dice.front());
      const int rolls_left = source.below(rolls_per_turn);
      const WinPlan plan(contest, {true, *solve_endgame(contest)});
      for (const auto& [move, chance] : plain.move_chances(contest, dice, rolls_left)) {
        const Move made = move_of(move);
        CHECK(std::abs(plan.chance(dice, rolls_left, made) - chance) < 1e-5);
      }
    }
  }
}

TEST_CASE("four boxes are exact unless they are too much work, and five never are") {
  const Standing light =
      card({Box::FullHouse, Box::SmallStraight, Box::LargeStraight, Box::Yahtzee});
  const Contest four{official, light, light, -10};
  CHECK(plan_for(four).exact());
  CHECK(std::abs(plan_for(four).before_rolling() - test::PlainSolver(official).chance(four)) <
        1e-5);

  const Standing heavy = card({Box::Fours, Box::Fives, Box::Sixes, Box::Chance}, 18, true);
  CHECK_FALSE(plan_for({official, heavy, heavy, 0}).exact());
  const Standing five =
      card({Box::FullHouse, Box::SmallStraight, Box::LargeStraight, Box::Yahtzee, Box::Ones});
  CHECK_FALSE(plan_for({official, five, light, 0}).exact());
}

TEST_CASE("the estimate is near the exact chance, where both are known") {
  SeedStream source(*Seed::parse("estimates"), "source");
  for (int tried = 0; tried < 10; ++tried) {
    const Contest contest = test::random_contest(official, always_exact_boxes, source);
    const WinPlan estimated(contest, {false, estimator().chances(contest)});
    CHECK(std::abs(estimated.before_rolling() - plan_for(contest).before_rolling()) < 0.05);
  }
}

TEST_CASE("the estimate starts even, grows with the lead, and has the tail of the bonuses") {
  CHECK(std::abs(plan_for({official}).before_rolling() - 0.5) < 0.005);
  double before = 0;
  for (int lead = -300; lead <= 300; lead += 25) {
    CHECK(std::exchange(before, plan_for({official, {}, {}, lead}).before_rolling()) < before);
  }
  // A normal curve with perfect play's mean and deviation gives 400 points 0.7%.
  const double four_hundred = plan_for({official, {}, card({}), -400}).before_rolling();
  CHECK(four_hundred > 0.03);
  CHECK(four_hundred < 0.05);
  CHECK(plan_for({official, {}, card({}), -most_lead}).before_rolling() == 0);
}

TEST_CASE("chances have the same bits on every platform, whatever was asked before") {
  SeedStream source(*Seed::parse("bits"), "source");
  std::string bytes;
  for (int boxes = 1; boxes <= box_count; ++boxes) {
    const Contest contest = test::random_contest(official, boxes, source);
    const EndingChances ending_chances = find_ending_chances(contest, estimator());
    bytes += ending_chances.to_bytes();
    if (boxes != 6) continue;
    CHECK(Estimator(test::best_strategy(official)).chances(contest) == ending_chances.chances);
  }
  CHECK(to_hex(sha256(bytes)) ==
        "3a155adb6510447031fc16d32b338eb5550c0621bd86b101ca4a674c09732365");
}

TEST_CASE("a gamble that is best for winning is no mistake, though its points are still counted") {
  const Situation situation{official, gamble.mover, {2, 3, 4, 4, 4}, 2};
  const auto judged = [&](int lead, std::string_view move) {
    const Contest contest{official, gamble.mover, gamble.rival, lead};
    return judge(ranking_for(contest, situation.dice, 2), situation, move_of(move));
  };
  const Decision best = judged(gamble.lead, "keep 444");
  CHECK(grade_for(best.loss) >= Grade::SmallMistake);
  CHECK(best.is_sacrifice());
  CHECK(best.best == move_of("keep 234"));
  CHECK(comment_on(best).empty());
  CHECK(judged(gamble.lead, "keep 2444").grade() == Grade::Close);
  CHECK(comment_on(judged(gamble.lead, "score yahtzee")).ends_with("Best to win: Keep 4 4 4."));

  const Decision timid = judged(gamble.lead, "keep 234");
  CHECK(timid.grade() == Grade::Best);
  CHECK(timid.is_mistake());
  CHECK(comment_on(timid) == "Best to win: Keep 4 4 4, with 3.9% against 1.7%.");

  // Once nothing can change the result, only points are left to play for.
  for (const int lead : {-500, 500}) {
    CHECK(judged(lead, "keep 444").grade() == grade_for(best.loss));
    CHECK(judged(lead, "keep 444").advised() == best.best);
  }
}

Match played_by(std::string_view level, const Record& start) {
  Match match = *open_record(start);
  SeedStream unused(*start.seed, "bot");
  while (!match.finished()) {
    if (match.play_chance()) continue;
    expect_ok(
        match.play(*entry_of(match.rules()).choose(match.position(), level, resources(), unused)));
  }
  return match;
}

TEST_CASE("the Champion gives up points to win, and its review finds no mistake") {
  const Strategy& strategy = test::best_strategy(official);
  const Match match = played_by(champion_level, test::yahtzee_record("champions", {}, 2));
  std::array<std::vector<Moment>, 2> moments;
  int sacrifices = 0;
  for (const int seat : {0, 1}) {
    PlayerReview player = review(match, strategy, seat);
    moments[seat] = review_winning(match, strategy, seat, resources(), player);
    CHECK(player.mistakes().empty());
    CHECK(std::abs(player.expected_now() - player.score) < 0.001);
    for (const Decision& decision : player.decisions) sacrifices += decision.is_sacrifice() ? 1 : 0;
  }
  CHECK(sacrifices > 0);
  REQUIRE(moments[0].size() == 2 * box_count + 1);
  for (std::size_t turn = 0; turn < moments[0].size(); ++turn) {
    CHECK(moments[0][turn].win.chance + moments[1][turn].win.chance == doctest::Approx(1));
    if (turn < 18 || turn >= 20) CHECK(moments[0][turn].win.exact == (turn >= 20));
  }
  const std::vector<int> scores = match.position().scores();
  CHECK(moments[0].back().win.chance == (scores[0] > scores[1] ? 1 : 0));
}

TEST_CASE("a duel's mistakes come in the order of the chance that they lost, not of their points") {
  const Strategy& strategy = test::best_strategy(official);
  const Match match = played_by("beginner", test::yahtzee_record("order", {}, 2));
  PlayerReview player = review(match, strategy, 0);
  REQUIRE(weigh_decisions(player, strategy, resources()));
  std::vector<double> chances;
  std::vector<double> points;
  for (const std::size_t index : player.mistakes()) {
    const Decision& made = player.decisions[index];
    const auto ranking = ranking_for(*made.contest, made.situation.dice, made.situation.rolls_left);
    chances.push_back(ranking.front().win->chance - find_ranked(ranking, made.played).win->chance);
    points.push_back(made.loss);
  }
  CHECK(std::ranges::is_sorted(chances, std::greater()));
  CHECK_FALSE(std::ranges::is_sorted(points, std::greater()));
}

TEST_CASE("the Champion plays the other games to win too") {
  for (const RuleSet rules : test::named_rule_sets()) {
    if (rules == official) continue;
    INFO(variant_of(rules).id);
    const Strategy& strategy = test::best_strategy(rules);
    const Match match = played_by(champion_level, test::yahtzee_record("champions", {}, 2, rules));
    PlayerReview player = review(match, strategy, 1);
    const std::vector<Moment> moments = review_winning(match, strategy, 1, resources(), player);
    REQUIRE(std::ssize(moments) == 2 * variant_of(rules).rounds() + 1);
    CHECK(std::abs(moments.front().win.chance - 0.5) < 0.005);
    CHECK(player.mistakes().empty());
    CHECK(player.loss > 0);
  }
}

TEST_CASE("with no one rival, the Champion plays as the Expert") {
  for (const int players : {1, 3}) {
    const Record start = test::yahtzee_record("crowd", {}, players);
    const Match match = played_by(champion_level, start);
    CHECK(match.record().moves == test::played_yahtzee(start, expert_level).record().moves);
    CHECK(contests_of(match).empty());
  }
}

TEST_CASE("a challenge is reviewed against its score") {
  Record start = test::yahtzee_record("challenge");
  const int score = test::played_yahtzee(start, expert_level).position().scores().front();
  for (const auto& [to_beat, result] : {std::pair(score, 0.5), {0, 1.0}, {most_score, 0.0}}) {
    start.challenge = Challenge{"Ann", to_beat};
    const Match match = test::played_yahtzee(start, expert_level);
    PlayerReview player = review(match, test::best_strategy(official), 0);
    const auto moments =
        review_winning(match, test::best_strategy(official), 0, resources(), player);
    REQUIRE(moments.size() == box_count + 1);
    CHECK(moments.back().win.chance == result);
    CHECK(contests_of(match).front().lead == -std::min(to_beat, most_lead));
  }
}

TEST_CASE("a request that names no contest fails with the reason") {
  CHECK(*parse_contest(format_contest(gamble)) == gamble);
  for (const char* request :
       {"win", "win forced", "win loose 1 0 0 0 0 0 0", "win forced 0 0 0 0 0 0 0",
        "win forced 65535 0 0 0 0 0 0", "win forced 1 0 0 63 5 0 0", "win forced 1 0 0 0 0 0 99999",
        "win forced 1 0 0 0 0 0 0 0"}) {
    CHECK_FALSE(resources().failure({Resource::Origin::Job, request}).empty());
  }
}

}  // namespace
}  // namespace chance::yahtzee
