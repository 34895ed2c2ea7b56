// What every variant must keep to, and what the build refuses.
#include <doctest/doctest.h>

#include "games/yahtzee/coach/review.hpp"
#include "games/yahtzee/variants/omission.hpp"
#include "support/yahtzee_games.hpp"

namespace chance::yahtzee {
namespace {

TEST_CASE("every variant is found by its id, and its bots fill a card that adds up") {
  for (const RuleSet rules : test::all_rule_sets) {
    const Variant& variant = variant_of(rules);
    CHECK(*parse_rule_set(variant.game, variant.id) == rules);

    const Match match = test::played_yahtzee(test::yahtzee_record("all", {}, 2, rules), "skilled");
    CHECK(check_reviewable(match));
    for (const Scorecard& card : match.state<Yahtzee>().cards) {
      int sum = card.upper_bonus() + card.yahtzee_bonus();
      for (const Box box : variant.boxes) sum += card.points(box).value_or(-1000);
      CHECK(sum == card.total());
    }
  }
}

TEST_CASE("a rule set belongs to one game") {
  CHECK(parse_rule_set("yahtzee", "yatzy")
            .error()
            .message.ends_with("forced, free, bonus, none, kniffel."));
  CHECK(parse_rule_set("yatzy", "free").error().message ==
        "The game yatzy has no choice of rules.");
  CHECK(parse_rule_set("war", std::nullopt).error().message.ends_with("yahtzee, yatzy, yacht."));
}

TEST_CASE("whatever a variant leaves out is found") {
  const auto with = [](auto change) {
    Variant variant = known::yatzy;
    auto card = known::yatzy_card;
    variant.card = card;
    change(variant, card.back());
    return omission_in(variant);
  };
  CHECK(with([](Variant&, BoxRule&) {}) == Omission::Nothing);
  CHECK(with([](Variant& each, BoxRule&) { each.name = {}; }) == Omission::Words);
  CHECK(with([](Variant& each, BoxRule&) { each.explanation = {}; }) == Omission::Words);
  CHECK(with([](Variant& each, BoxRule&) { each.card = {}; }) == Omission::UpperBoxes);
  CHECK(with([](Variant& each, BoxRule&) { each.five_alike = Box::Yahtzee; }) ==
        Omission::FiveAlike);
  CHECK(with([](Variant& each, BoxRule&) { each.catch_all = Box::Yahtzee; }) == Omission::CatchAll);
  CHECK(with([](Variant& each, BoxRule&) { each.upper_bonus = 0; }) == Omission::UpperBonus);
  CHECK(with([](Variant& each, BoxRule&) { each.extra_bonus = 50; }) == Omission::YahtzeeBox);
  CHECK(with([](Variant&, BoxRule& line) { line.box = Box{known_box_count}; }) ==
        Omission::BoxName);
  CHECK(with([](Variant&, BoxRule& line) { line.example = {}; }) == Omission::Example);
  CHECK(with([](Variant&, BoxRule& line) { line.example[0] = 1; }) == Omission::Example);
  CHECK(with([](Variant&, BoxRule& line) { line.usual = 0; }) == Omission::UsualPoints);
  CHECK(with([](Variant&, BoxRule& line) { line.worth = {}; }) == Omission::Worth);
  CHECK(
      omission_in(known::yahtzee_with(
          {.id = "a", .title = msg("A"), .explanation = msg("A joker."), .joker = Joker::Free})) ==
      Omission::JokerPoints);
}

TEST_CASE(
    "an extra Kniffel earns 50 and the highest score of any open box, once the box holds 50") {
  const BoxSet open = all_boxes.without(Box::Yahtzee);
  const Frequencies twos = frequencies(*parse_dice("22222"));
  std::vector<int> points;
  for (const Box box : open) {
    const Award award = *preview(rule_set("kniffel"), {open, 0, true}, twos, box);
    CHECK(award.yahtzee_bonus == 50);
    points.push_back(award.points);
    CHECK(preview(rule_set("kniffel"), {open, 0, false}, twos, box) ==
          preview(rule_set("none"), {open, 0, false}, twos, box));
  }
  CHECK(points == std::vector{5, 10, 15, 20, 25, 30, 30, 30, 25, 30, 40, 30});
  CHECK(preview(rule_set("kniffel"), {}, twos, Box::LargeStraight) == Award{});
}

TEST_CASE("the highest totals are the known ones") {
  CHECK(known::official.highest_total() == 1575);
  CHECK(known::yatzy.highest_total() == 374);
  CHECK(known::yacht.highest_total() == 325);
}

}  // namespace
}  // namespace chance::yahtzee
