// Farkle's solver, against known values and against the plain solver.
#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

#include "games/farkle/solver/solver.hpp"
#include "support/plain_farkle.hpp"
#include "support/solved_farkle.hpp"

namespace chance::farkle {
namespace {

constexpr double allowed_error = 1e-5;

std::string solved_bytes(const HouseRules& rules, SolverPath path) {
  Solver solver(rules, path);
  for (double progress = 0; !solver.finished(); progress = solver.progress()) {
    solver.step();
    REQUIRE(solver.progress() > progress);
  }
  CHECK(solver.progress() == 1);
  return solver.answer();
}

// -1 for a move that is not legal.
double wins_after(Move::Kind kind, const Situation& situation, Resources& resources) {
  const Advice advice = *advise(situation, resources);
  for (const Choice& choice : advice.choices) {
    if (choice.move.kind == kind) return choice.worth;
  }
  return -1;
}

HouseRules random_house_rules(ByteSource& source) {
  for (;;) {
    HouseRules rules = standard_rules;
    for (const RuleInfo& rule : combinations) {
      const int most_steps = rule.example.size() == 1 ? 4 : 24;
      rules[rule.rule] = source.below(4) == 0 ? 0 : point_step * (1 + source.below(most_steps));
    }
    rules[Rule::Target] = 500 + point_step * source.below(8);
    rules[Rule::FirstBank] = point_step * source.below(12);
    rules.last_round = source.below(3) > 0;
    if (check_rules(rules)) return rules;
  }
}

// Over every turn's start, and over whole turns of some pairs of scores, last turns among them.
double largest_error(const HouseRules& rules, int most_held) {
  test::PlainFarkle plain(rules, rules.last_round ? most_held : rules.target() + point_step);
  plain.solve();
  Resources resources = test::farkle_resources();
  const Strategy strategy = *load_strategy(resources, rules);
  double largest = 0;
  const auto compare = [&](double ours, double theirs) {
    if (!(std::abs(ours - theirs) <= largest)) largest = std::abs(ours - theirs);
  };
  for (int own = 0; own < rules.target(); own += point_step) {
    for (int rival = 0; rival < rules.target(); rival += point_step) {
      compare(strategy.at_start(steps_of(own), steps_of(rival)), plain.at_start(own, rival));
    }
  }
  for (const int own : {0, 250, rules.target() - point_step}) {
    for (int rival = 0; rival < rules.target() + (rules.last_round ? 1000 : 0); rival += 450) {
      const test::PlainFarkle::Table rolled = plain.after_roll(own, rival);
      for (int steps = 0; steps < std::ssize(rolled); steps += 1 + steps / 8) {
        for (int dice = 1; dice <= all_dice; ++dice) {
          const Situation now{rules, own, {rival}, steps * point_step, dice};
          compare(wins_after(Move::Kind::Roll, now, resources), rolled[steps][dice]);
          compare(wins_after(Move::Kind::Bank, now, resources),
                  plain.after_bank(own, rival, now.turn_total));
        }
      }
    }
  }
  return largest;
}

TEST_CASE("Farkle's presets have their known values") {
  Resources resources = test::farkle_resources();
  CHECK(std::abs(load_strategy(resources, standard_rules)->at_start(0, 0) - 0.5288513) <
        allowed_error);
  CHECK(std::abs(load_strategy(resources, simple_rules)->at_start(0, 0) - 0.5369530) <
        allowed_error);

  struct Known {
    int own, rival, turn_total, dice_left;
    double bank, roll;
  };
  // A solver that always takes the best keep of each size gets 0.4937515 for the fifth roll.
  for (const Known known :
       {Known{0, 0, 300, 3, -1, 0.5012409}, Known{2000, 2000, 350, 3, 0.5094873, 0.5110650},
        Known{2000, 2000, 450, 3, 0.5217075, 0.5198609},
        Known{2000, 8000, 600, 2, 0.0129463, 0.0123272},
        Known{9500, 9800, 500, 5, 0.0981211, 0.4937689},
        Known{9000, 10'200, 0, 6, -1, 0.1952987}}) {
    CAPTURE(known.roll);
    const Situation now{
        standard_rules, known.own, {known.rival}, known.turn_total, known.dice_left};
    CHECK(std::abs(wins_after(Move::Kind::Bank, now, resources) - known.bank) < allowed_error);
    CHECK(std::abs(wins_after(Move::Kind::Roll, now, resources) - known.roll) < allowed_error);
  }

  const Advice near_target = *advise({standard_rules, 9500, {9800}, 400, 3, {1, 5, 2}}, resources);
  CHECK(describe(near_target.choices.front()) == "Keep 5, then bank");
  CHECK(explain(near_target).starts_with("It stops short of 10,000"));
  test::PlainFarkle plain(standard_rules, 25'000);
  plain.solve(9500);
  const test::PlainFarkle::Table rolled = plain.after_roll(9500, 9800);
  const double with_the_five = plain.after_bank(9500, 9800, 450);
  CHECK(std::abs(near_target.choices.front().worth - with_the_five) < allowed_error);
  CHECK(with_the_five > 0.05 + std::max(rolled[steps_of(500)][2], rolled[steps_of(550)][1]));
  CHECK(std::abs(rolled[steps_of(500)][5] - 0.4937689) < 1e-6);
}

TEST_CASE("random house rules are solved as the plain solver solves them") {
  SeedStream source(*Seed::parse("farkle"), "house rules");
  for (int trial = 0; trial < 6; ++trial) {
    const HouseRules rules = random_house_rules(source);
    CAPTURE(solved_game(rules).name);
    CHECK(largest_error(rules, 10'000) < allowed_error);
  }
}

TEST_CASE("so are rules whose turns run far past the target, and rules that seldom score") {
  HouseRules rich = standard_rules;
  rich[Rule::Target] = 500;
  for (const RuleInfo& rule : combinations) rich[rule.rule] = rule.example.size() == 1 ? 500 : 2500;
  CHECK(largest_error(rich, 40'000) < allowed_error);

  HouseRules poor = standard_rules;
  for (const RuleInfo& rule : combinations) poor[rule.rule] = 0;
  poor[Rule::Five] = 50;
  poor[Rule::FirstBank] = 200;
  poor[Rule::Target] = 1000;
  REQUIRE(check_rules(poor));
  CHECK(largest_error(poor, 3000) < allowed_error);
}

TEST_CASE("every instruction set gives the same Farkle strategy, bit for bit") {
  HouseRules rules = standard_rules;
  rules[Rule::Target] = 1500;
  const std::string portable = solved_bytes(rules, SolverPath::Portable);
  for (const SolverPath path : solver_paths()) CHECK((solved_bytes(rules, path) == portable));
}

TEST_CASE("a Farkle strategy takes at most 200 KB, and loses under 4e-6 of a chance") {
  for (const int target : {500, 10'000, 11'200, 13'050, info_of(Rule::Target).most}) {
    HouseRules rules = simple_rules;
    rules[Rule::Target] = target;
    const int scores = steps_of(target);
    std::vector<double> wins(static_cast<std::size_t>(scores * scores));
    for (int index = 0; double& win : wins) win = index++ * 37 % 1009 / 1008.0;
    const std::string bytes = pack_strategy(wins);
    CHECK(bytes.size() <= 200'000);
    CHECK_FALSE(Strategy::from_bytes(rules, bytes.substr(1)));
    const Strategy strategy = *Strategy::from_bytes(rules, bytes);
    double largest = 0;
    for (int index = 0; index < scores * scores; ++index) {
      largest = std::max(largest,
                         std::abs(strategy.at_start(index / scores, index % scores) - wins[index]));
    }
    CHECK(largest < 4e-6);
  }
}

}  // namespace
}  // namespace chance::farkle
