// The rules of Farkle, its scoring, and house rules on their way through records and links.
#include "games/farkle/rules/farkle.hpp"

#include <doctest/doctest.h>

#include "formats/link.hpp"
#include "formats/link_phrases.hpp"
#include "formats/record_json.hpp"
#include "games/farkle/turn/turn_values.hpp"
#include "games/registry.hpp"

namespace chance::farkle {
namespace {

// With real dice; the moves are between commas.
Match farkle_after(std::string_view moves, std::vector<Option> given = {}, int players = 2) {
  Record record{.game = "farkle", .options = std::move(given)};
  record.players.assign(players, {"Ann"});
  for (const std::string_view move : split(moves, ",")) record.moves.emplace_back(move);
  auto match = open_record(record);
  REQUIRE_MESSAGE(match, match.error().message);
  return *std::move(match);
}

// "150: 1 + 5", or the refusal.
std::string scored(const HouseRules& rules, std::string_view dice) {
  const auto result = score_dice(rules, *parse_faces(dice));
  if (!result) return result.error().message;
  std::vector<std::string> parts;
  for (const Group& group : result->groups) parts.push_back(format_faces(group.dice));
  return concat(result->points, ": ", join(parts, " + "));
}

std::string refusal_of(const std::vector<Option>& given) {
  return read_house_rules(given).error().message;
}

TEST_CASE("Farkle's dice count as the best way to group them") {
  CHECK(scored(standard_rules, "51") == "150: 1 + 5");
  CHECK(scored(standard_rules, "111") == "300: 111");
  CHECK(scored(standard_rules, "22225") == "1050: 2222 + 5");
  CHECK(scored(standard_rules, "111155") == "1500: 111155");
  CHECK(scored(standard_rules, "654321") == "1500: 123456");
  CHECK(scored(standard_rules, "223344") == "1500: 223344");
  CHECK(scored(standard_rules, "222333") == "2500: 222333");
  CHECK(scored(standard_rules, "444444") == "3000: 444444");
  CHECK(scored(simple_rules, "11115") == "1150: 111 + 1 + 5");
  CHECK(scored(simple_rules, "444444") == "800: 444 + 444");

  HouseRules rich_ones = standard_rules;
  rich_ones[Rule::ThreeOnes] = 1000;
  CHECK(scored(rich_ones, "1111") == "1100: 111 + 1");
}

TEST_CASE("Farkle says why dice do not score") {
  CHECK(scored(standard_rules, "") == "Set aside at least one die that scores.");
  CHECK(scored(standard_rules, "153") == "A single 3 does not score.");
  CHECK(scored(standard_rules, "1144") == "A pair of 4s does not score.");
  CHECK(scored(simple_rules, "22222") == "Only 3 of these 2s score.");
  CHECK(scored(simple_rules, "123456") == "A single 2 does not score.");
  HouseRules rules = simple_rules;
  rules[Rule::ThreeTwos] = 0;
  CHECK(scored(rules, "222") == "These 2s do not score by your house rules.");
}

TEST_CASE("the odds of a farkle, and the most that a turn can average") {
  constexpr std::array farkles = {2.0 / 3, 4.0 / 9, 5.0 / 18, 17.0 / 108, 25.0 / 324, 5.0 / 216};
  const auto standard = roll_kinds(standard_rules);
  const auto simple = roll_kinds(simple_rules);
  for (int dice = 1; dice <= all_dice; ++dice) {
    CHECK(standard->of(dice).farkle_chance() == doctest::Approx(farkles[dice - 1]));
  }
  CHECK(simple->of(6).farkle_chance() == doctest::Approx(5.0 / 162));
  CHECK(fixed(turn_for_points(standard).at_start(), 4) == "542.0632");
  CHECK(fixed(turn_for_points(simple).at_start(), 4) == "446.5714");
}

TEST_CASE("a turn of Farkle: the first bank, hot dice and a farkle") {
  Match match = farkle_after("dice 155236");
  CHECK(match.play("bank").error().message == "Set aside at least one die that scores.");
  CHECK(match.play("keep 11").error().message ==
        "The dice are 1 5 5 2 3 6, so 1 1 cannot be kept.");
  REQUIRE(match.play("keep 5 1"));
  CHECK(match.record().moves.back() == "keep 15");
  CHECK(match.play("bank").error().message == "Your first bank must be at least 500.");
  CHECK(match.play("keep 5").error().message == "Choose roll or bank.");
  REQUIRE(match.play("roll"));
  CHECK(match.position().chance_label() == "farkle:1:1:2");
  CHECK(match.play("dice 12345").error().message == "This roll is of 4 dice, not 5.");
  for (const char* move : {"dice 4441", "keep 1444"}) REQUIRE(match.play(move));
  CHECK(match.state<Farkle>().dice_left() == 6);
  REQUIRE(match.play("bank"));
  CHECK(match.turn() == Turn::chance_on_request(1));

  // Dice never join those of another roll, and a later bank may be small.
  for (const char* move :
       {"dice 222346", "keep 222", "roll", "dice 234", "dice 523346", "keep 5", "bank"}) {
    REQUIRE(match.play(move));
  }
  CHECK(match.position().scores() == std::vector{700, 0});
  CHECK(is_farkle(match.state<Farkle>().earlier_rolls[1]));
}

TEST_CASE("after Farkle's target each other player has a turn, and must exceed the leader") {
  const std::string opening = "dice 223346, dice 123456, keep 123456, bank";
  const std::vector<Option> to_1000 = {{"target", "1000"}};
  CHECK(farkle_after(opening, {{"target", "1000"}, {"last-round", "no"}}, 3).finished());
  CHECK_FALSE(farkle_after(opening + ", dice 223346", to_1000, 3).finished());
  CHECK(farkle_after("dice 123456, keep 123456, bank", to_1000, 1).finished());

  const std::string equalled = ", dice 123456, keep 123456, bank";
  const Match tied = farkle_after(opening + equalled + equalled, to_1000, 3);
  CHECK(tied.finished());
  CHECK(tied.position().scores() == std::vector{1500, 1500, 1500});
  CHECK(tied.leaders() == std::vector{1});

  const std::string passed = ", dice 222333, keep 222333, bank";
  CHECK(farkle_after(opening + passed + passed, to_1000, 3).leaders() == std::vector{2});
}

TEST_CASE("a record holds only the house rules that were changed, and a link holds them all") {
  CHECK(farkle_after("").record().options == std::vector<Option>{{"rules", "standard"}});
  const Match match = farkle_after("dice 111236, keep 111, bank", {{"Target", "5,000"},
                                                                   {"one", "100"},
                                                                   {"five", "0"},
                                                                   {"five", ""},
                                                                   {"last-round", "YES"},
                                                                   {"rules", "simple"}});
  CHECK(match.record().options ==
        std::vector<Option>{{"rules", "simple"}, {"target", "5000"}, {"last-round", "yes"}});
  CHECK(match.position().scores() == std::vector{1000, 0});

  HouseRules rules = standard_rules;
  for (int& points : rules.points) points += point_step;
  rules.last_round = false;
  const Match changed = farkle_after("", to_options(rules));
  CHECK(read_link_code(write_link_code(changed), open_record)->state<Farkle>().rules == rules);
  CHECK(open_record(*read_record(write_record(changed.record())))->state<Farkle>().rules == rules);
}

TEST_CASE("Farkle's words are one byte in its links, and Pig still spells out its roll") {
  std::string bytes;
  for (const OptionInfo& option : options) link::append_phrase(bytes, option.name, "farkle");
  link::append_phrase(bytes, "roll", "farkle");
  CHECK(bytes.size() == options.size() + 1);
  link::append_phrase(bytes, "roll", "pig");
  CHECK(bytes.ends_with("\4roll"));
}

TEST_CASE("house rules that make no game are refused with the reason") {
  CHECK(refusal_of({{"target", "20000"}}) ==
        "Target: choose a multiple of 50 from 500 to 15,000, not 20,000.");
  CHECK(refusal_of({{"straight", "1225"}}).starts_with("1 to 6: choose a multiple of 50"));
  CHECK(refusal_of({{"five", "-50"}}).starts_with("A single 5: choose"));
  CHECK(refusal_of({{"five", "5,0"}}).starts_with("The option five cannot be \"5,0\". It must"));
  CHECK(refusal_of({{"last-round", "maybe"}}).ends_with("The choices are: yes, no."));
  CHECK(refusal_of({{"seven", "50"}}) == "Farkle has no option \"seven\".");
  CHECK(refusal_of({{"one", "0"}, {"five", "0"}}).starts_with("A single 1 or a single 5 must"));
  CHECK(refusal_of({{"target", "500"}, {"first-bank", "550"}}).starts_with("The first bank, 550"));
  CHECK(refusal_of({{"first-bank", "5000"}}).starts_with("Fewer than 1 turn in 20"));

  HouseRules slow = simple_rules;
  for (const RuleInfo& rule : combinations) slow[rule.rule] = 0;
  slow[Rule::Five] = 50;
  CHECK(check_rules(slow).error().message.starts_with("Reaching 10,000 would take about"));
  slow[Rule::Target] = 1000;
  CHECK(check_rules(slow));
}

}  // namespace
}  // namespace chance::farkle
