// Any dice: the notation, throws, and the exact odds against plain enumeration.
#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include "base/text.hpp"
#include "games/dice/exact_odds.hpp"
#include "games/dice/notation.hpp"
#include "games/dice/odds_job.hpp"
#include "games/roll/roll.hpp"
#include "support/fake_jobs.hpp"
#include "support/mentions.hpp"
#include "support/playing.hpp"
#include "support/random_dice.hpp"

namespace chance::dice {
namespace {

using Rule = Term::Rule;
using Chances = std::map<int, double>;

// Gives these faces, whatever the dice.
class LoadedDice final : public ByteSource {
 public:
  explicit LoadedDice(std::vector<int> faces) : faces_(std::move(faces)) {}
  std::uint8_t next_byte() override { return static_cast<std::uint8_t>(faces_.at(next_++) - 1); }

 private:
  std::vector<int> faces_;
  std::size_t next_ = 0;
};

Throw loaded_throw(std::string_view text, std::vector<int> faces, const Held& held = {}) {
  LoadedDice source(std::move(faces));
  return throw_dice(*parse(text), source, held);
}

bool agrees(double got, double exact) { return std::abs(got - exact) <= 1e-11 * std::abs(exact); }

int plain_value(const Term& term, std::vector<int> values) {
  std::ranges::sort(values);
  auto first = values.begin();
  auto last = values.end();
  if (term.rule == Rule::Number) return term.number;
  if (term.rule == Rule::Count)
    return static_cast<int>(last - std::ranges::lower_bound(values, term.number));
  if (term.rule == Rule::KeepHighest) first = last - term.number;
  if (term.rule == Rule::KeepLowest) last = first + term.number;
  if (term.rule == Rule::DropHighest) last -= term.number;
  if (term.rule == Rule::DropLowest) first += term.number;
  return std::accumulate(first, last, 0);
}

void add_die_values(Chances& values, const Term& term, int so_far, double chance,
                    int explosions_left) {
  for (int face = 1; face <= term.sides; ++face) {
    if (face == term.sides && explosions_left > 0) {
      add_die_values(values, term, so_far + face, chance / term.sides, explosions_left - 1);
    } else {
      values[so_far + face] = chance / term.sides;
    }
  }
}

// Goes through every way in which the term's dice after `values` can fall.
void enumerate(Chances& totals, const Term& term, const std::vector<Chances>& dice,
               std::vector<int>& values, double chance) {
  if (values.size() == dice.size()) {
    totals[plain_value(term, values) * (term.subtracted ? -1 : 1)] += chance;
    return;
  }
  for (const auto& [value, its_chance] : dice[values.size()]) {
    values.push_back(value);
    enumerate(totals, term, dice, values, chance * its_chance);
    values.pop_back();
  }
}

Chances plain_odds(const Expression& expression, const Held& held) {
  Chances totals = {{0, 1}};
  for (std::size_t place = 0; const Term& term : expression.terms) {
    std::vector<Chances> dice(term.count);
    for (Chances& die : dice) {
      if (const int value = held_value(held, place++); value > 0) {
        die[value] = 1;
      } else {
        add_die_values(die, term, 0, 1, term.rule == Rule::Explode ? 20 : 0);
      }
    }
    Chances of_term;
    std::vector<int> values;
    enumerate(of_term, term, dice, values, 1);
    Chances sums;
    for (const auto& [total, chance] : totals) {
      for (const auto& [value, its_chance] : of_term) sums[total + value] += chance * its_chance;
    }
    totals = std::move(sums);
  }
  return totals;
}

Expression small_expression(ByteSource& source) {
  Expression expression;
  for (int terms = 1 + source.below(3); terms > 0; --terms) {
    const int count = 1 + source.below(5);
    Term term = test::random_term(source, count, 2 + source.below(count > 3 ? 3 : 7));
    if (term.rule == Rule::Explode)
      term = {1 + count / 5, 2 + term.sides % 2, term.rule, 0, term.subtracted};
    if (source.below(8) == 0) term = {0, 0, Rule::Number, source.below(50), term.subtracted};
    expression.terms.push_back(term);
  }
  return expression;
}

TEST_CASE("dice are read in any case and spacing") {
  for (const auto& [typed, meant] :
       std::map<std::string, std::string>{{"1d20", "d20"},
                                          {" 4 D 6 K H 3 ", "4d6kh3"},
                                          {"2W20kl + 5", "2d20kl1+5"},
                                          {"3T6 !", "3d6!"},
                                          {"8d10 > = 7", "8d10>=7"},
                                          {"8d10≥7", "8d10>=7"},
                                          {"d%", "d100"},
                                          {"4d6dl", "4d6dl1"},
                                          {"d20\u00a0−\td4 – 1\r\n", "d20-d4-1"},
                                          {"２ｄ６＋１", "2d6+1"},
                                          {"-d6+010", "-d6+10"},
                                          {"+7", "7"},
                                          {"50d100+50d2-1000000", "50d100+50d2-1000000"}}) {
    const auto expression = parse(typed);
    REQUIRE_MESSAGE(expression, expression.error().message);
    CHECK(expression->text() == meant);
  }
}

TEST_CASE("the longest expression survives its own text") {
  std::string text = "2d%kh";
  while (text.size() < most_characters) text += "+d%kl";
  CHECK(*parse(parse(text)->text()) == *parse(text));
  CHECK(parse(text + ' ').error().message == test::Mentions("at most 200 characters"));
}

TEST_CASE("a mistake in dice is pointed at and named") {
  for (const auto& [marked, cause] :
       std::map<std::string, std::string>{{"[]", "Write some dice"},
                                          {"2d[]", "sides is missing"},
                                          {"2d[1]", "2 to 100 sides"},
                                          {"d[101]", "2 to 100 sides"},
                                          {"[0]d6", "at least 1 die"},
                                          {"60d6+[41]d6", "at most 100 dice"},
                                          {"[99999999999999999999]d6", "at most 100 dice"},
                                          {"d6+[1000001]", "at most 1,000,000"},
                                          {"d6>=[1000001]", "at most 1,000,000"},
                                          {"2d6 [3]", "+ or − is missing"},
                                          {"1 [0]d6", "+ or − is missing"},
                                          {"2d6+[]", "must follow the sign"},
                                          {"2d6+[-]1", "in place of \"-\""},
                                          {"2d6−1[×]2", "\"×\" has no meaning"},
                                          {"4d6[k]3", "Write kh"},
                                          {"4d6[d]1", "Write dh"},
                                          {"4d6kh[5]", "only 4 dice"},
                                          {"4d6kh[0]", "must be kept"},
                                          {"4d6dl[4]", "must be kept"},
                                          {"4d6![k]h3", "only one of"},
                                          {"4d6kh3[d]l1", "only one of"},
                                          {"8d10[>]7", "write >="},
                                          {"8d10>=[]", "must follow >="},
                                          {"d6[\xff]", "no meaning"}}) {
    CAPTURE(marked);
    std::string text = marked;
    std::erase_if(text, [](char each) { return each == '[' || each == ']'; });
    const auto reading = read(text);
    const Mistake* const mistake = std::get_if<Mistake>(&reading);
    REQUIRE(mistake != nullptr);
    CHECK(text.insert(mistake->end, "]").insert(mistake->start, "[") == marked);
    CHECK(mistake->message == test::Mentions(cause));
  }
  CHECK(parse("d6−1x").error().message == test::Mentions("See character 5 of \"d6−1x\"."));
}

TEST_CASE("5d6 gives what the table's five dice always gave") {
  const Seed seed = *Seed::parse("demo");
  for (int number = 1; number <= 200; ++number) {
    SeedStream stream(seed, concat("roll:", number));
    CHECK(roll::faces_of(throw_dice(*parse("5d6"), stream)) ==
          seeded_move<roll::Roll>({number - 1}, seed));
  }
}

TEST_CASE("the dice that explosions add are drawn last, and there are at most 20 to a die") {
  const Throw thrown = loaded_throw("2d6!+d8-1", {6, 6, 8, 6, 2, 3});
  CHECK(thrown.dice == std::vector<Die>{{0, 15}, {0, 8}, {1, 8}});
  CHECK(thrown.drawn == std::vector{6, 6, 8, 6, 2, 3});
  CHECK(thrown.total == 30);
  CHECK(loaded_throw("d4!", std::vector(30, 4)).total == 84);
  CHECK(loaded_throw("3d4!", {2}, {84, 0, 7}).total == 93);
}

TEST_CASE("a throw says which dice were dropped, and which succeeded") {
  using enum Die::Worth;
  CHECK(loaded_throw("3d6kh2", {3, 5, 3}).dice ==
        std::vector<Die>{{0, 3, Face}, {0, 5, Face}, {0, 3, Dropped}});
  CHECK(loaded_throw("2d10>=7", {7, 6}).dice == std::vector<Die>{{0, 7, Success}, {0, 6, Failure}});
}

TEST_CASE("throws and exact odds agree with plain enumeration, also with dice held") {
  SeedStream source = test::fixed_stream("any dice");
  for (int round = 0; round < 250; ++round) {
    const Expression expression = small_expression(source);
    CHECK(*parse(expression.text()) == expression);
    Held held;
    for (const Die& die : throw_dice(expression, source).dice) {
      held.push_back(round % 2 == 1 && source.below(3) == 0 ? die.value : 0);
    }
    CAPTURE(odds_resource(expression, held).name);

    const Throw thrown = throw_dice(expression, source, held);
    Held all;
    for (const Die& die : thrown.dice) all.push_back(die.value);
    CHECK(plain_odds(expression, all).begin()->first == thrown.total);

    const Chances plain = plain_odds(expression, held);
    const Distribution odds = exact_odds(expression, held);
    const std::vector<Outcome> outcomes = odds.outcomes();
    REQUIRE(outcomes.size() == plain.size());
    double at_least = 0;
    double mean = 0;
    int wrong = 0;
    auto outcome = outcomes.rbegin();
    for (auto each = plain.rbegin(); each != plain.rend(); ++each, ++outcome) {
      at_least += each->second;
      mean += each->first * each->second;
      const bool right = outcome->value == each->first && agrees(outcome->chance, each->second) &&
                         agrees(outcome->at_least, at_least);
      wrong += right ? 0 : 1;
      if (each->first == thrown.total) CHECK(agrees(odds.at_least(thrown.total), at_least));
    }
    CHECK(wrong == 0);
    CHECK(outcomes.front().at_least == 1);
    CHECK(std::abs(odds.mean() - mean) < 1e-10);
  }
}

TEST_CASE("the means are Icepool 2.2.2's") {
  CHECK(agrees(exact_odds(*parse("4d6kh3")).mean(), 12.244598765432098));
  CHECK(agrees(exact_odds(*parse("4d6kh3")).chance(18), 21.0 / 1296));
  CHECK(agrees(exact_odds(*parse("2d20kh1")).mean(), 13.825));
  CHECK(agrees(exact_odds(*parse("50d10kh25")).mean(), 198.35784268104302));
  CHECK(agrees(exact_odds(*parse("100d20kh50")).mean(), 772.1080858085812));
}

TEST_CASE("the far tails keep their digits") {
  const Distribution sum = exact_odds(*parse("100d100+1000000"));
  CHECK(agrees(sum.chance(1'000'100), 1e-200));
  CHECK(agrees(sum.chance(1'009'998), 5050e-200));
  CHECK(agrees(sum.at_least(1'009'998), 5151e-200));
  CHECK(agrees(sum.at_most(1'000'101), 101e-200));
  CHECK(agrees(sum.standard_deviation(), std::sqrt(100 * 9999 / 12.0)));

  // All the dice show 1, or one of them shows 2.
  const Distribution best = exact_odds(*parse("100d10kh50"));
  CHECK(agrees(best.chance(50), 1e-100));
  CHECK(agrees(best.chance(51), 100e-100));
  CHECK(agrees(exact_odds(*parse("100d100>=100")).at_least(99), 9901e-200));

  // Each of seven dice shows 100 twenty-one times.
  const Distribution exploding = exact_odds(*parse("-7d100!"));
  CHECK(agrees(exploding.outcomes().front().chance, 1e-294));
  CHECK(agrees(exploding.at_most(-7 * 2100 + 1), 8e-294));
}

TEST_CASE("small odds come at once, and large ones from a job") {
  test::FakeJobs jobs;
  Resources resources([&jobs](const Resource& wanted, Resources::Listener hear) {
    jobs.start(wanted.name, std::move(hear));
  });
  CHECK(odds_if_ready(resources, *parse("2d6"))->chance(7) == 1.0 / 6);
  CHECK(jobs.requests().empty());

  const Expression large = *parse("12d100kh3");
  CHECK_FALSE(odds_if_ready(resources, large, {0, 99}));
  jobs.finish();
  CHECK(odds_if_ready(resources, large, {0, 99})->lowest == 101);

  jobs::Shared shared;
  for (const char* request : {"2d", "2d6 7", "2d6 -1", "2d6 1 1 1"})
    CHECK_FALSE(odds_job.make(request, shared));
}

}  // namespace
}  // namespace chance::dice
