// Any dice at the table, played through its widgets.
#include <doctest/doctest.h>

#include "base/text.hpp"
#include "support/driver.hpp"
#include "support/mentions.hpp"
#include "ui/screens/table/other_dice/roll_chart.hpp"

namespace chance::test {
namespace {

constexpr ScreenSize smallest_phone = {375, 553};

std::string result_of(const Driver& table) { return table.find("Result")->value; }

void roll_typed(Driver& table, std::string_view dice) {
  table.click("Other dice");
  table.type("Dice notation", dice);
  table.click("Roll *");
}

TEST_CASE("two dice, or a d20, are three taps from a first visit") {
  FakePlatform platform;
  Driver table(platform, "#/?seed=demo", smallest_phone);
  CHECK_FALSE(table.shows("Recent dice"));
  for (const char* name : {"Other dice", "2", "Roll 2d6"}) table.click(name);
  CHECK(result_of(table) == "6 · 6 or more: 72%");
  CHECK(table.heard() == Mentions("6 or more: 72% · Dice: 2, 4"));
  CHECK(platform.addresses.back() == "#/?seed=demo&dice=2d6");
  table.try_viewports();

  FakePlatform other;
  Driver second(other, "#/", smallest_phone);
  for (const char* name : {"Other dice", "d20", "Roll d20"}) second.click(name);
  CHECK(second.shows("Die 1: *"));
  CHECK_FALSE(second.shows("Die 2: *"));
  CHECK_FALSE(second.shows("Hold *"));
}

TEST_CASE("taps mix kinds of dice, up to the limit") {
  FakePlatform platform;
  Driver table(platform, "#/", smallest_phone);
  for (const char* name : {"Other dice", "d8", "3", "Mix in another kind", "Coin"})
    table.click(name);
  CHECK(table.find("Dice notation")->value == "3d8+d2>=2");
  table.try_viewports();
  table.click("Fewer dice");
  for (int tens = 0; tens < 10; ++tens) table.click("10 more dice");
  CHECK(table.find("Dice notation")->value == "100d8");
  CHECK(table.find("More dice")->disabled);
  CHECK(table.find("Mix in another kind")->disabled);
}

TEST_CASE("a mistake in typed dice is named, and leaves the table as it was") {
  FakePlatform platform;
  Driver table(platform, "#/?dice=2d6", smallest_phone);
  table.click("Other dice");
  table.type("Dice notation", "d6 + 2d101");
  CHECK(table.shows("A die has 2 to 100 sides. See character 8 of *"));
  CHECK(table.find("Roll these")->disabled);
  table.try_viewports();
  table.type("Dice notation", "5");
  CHECK(table.shows("There are no dice in it.*"));
  table.press("Escape");
  CHECK(table.app().table_dice().set_text() == "2d6");
}

TEST_CASE("the address chooses the dice, and Roll works whatever it says") {
  FakePlatform platform;
  Driver table(platform, "#/?dice=2%20W6+3&seed=demo");
  table.click("Roll");
  CHECK(result_of(table).starts_with("9 "));
  table.click("Odds of the dice");
  CHECK(table.app().router().route().parameter("experiment") == "dice");
  CHECK(table.app().router().route().parameter("dice") == "2d6+3");
  table.go("#/");
  CHECK(platform.addresses.back() == "#/?dice=2d6%2B3");
  CHECK(result_of(table).starts_with("9 "));

  for (const char* bad : {"101d6", "7", ""}) {
    table.go(concat("#/?seed=demo&dice=", bad));
    CHECK(table.app().notices().current()->text ==
          Mentions("The dice in this link were not used."));
    table.click("Roll");
    CHECK(result_of(table) == "Three of a Kind");
  }
}

TEST_CASE("recent sets are remembered, and keep their places when one is pressed") {
  FakePlatform platform;
  {
    Driver before(platform);
    for (const char* dice : {"2d6", "3d2>=2", "d20"}) roll_typed(before, dice);
  }
  Driver table(platform, "#/", smallest_phone);
  CHECK(table.app().table_dice().is_five_dice());
  CHECK(table.children("Recent dice") == std::vector<std::string>{"d20", "3 coins", "2d6", "5d6"});
  const ui::Rect place = table.find("3 coins")->rect;
  table.click("3 coins");
  CHECK(table.find("3 coins")->rect == place);
  table.click("Roll");
  CHECK(table.shows("Coin 3: *"));
  CHECK(result_of(table) == Mentions(" head"));
  table.press("1");
  table.click("Roll");
  table.try_viewports();
}

TEST_CASE("held dice stay, and the luck is that of the others") {
  FakePlatform platform;
  Driver table(platform, "#/?seed=demo");
  table.click("Roll");  // 2 4 2 2 3
  for (const char* key : {"1", "3", "4"}) table.press(key);
  CHECK(table.shows("15% of rolls"));
  table.click("Roll");  // 4 1, and 20 of the 36 throws of two dice leave three of a kind
  CHECK(table.heard() == Mentions("2, 4, 2, 2, 1: Three of a Kind, 56% with 3 held"));
  table.click("Show the odds");
  table.try_viewports();

  table.go("#/?seed=demo&dice=3d6");
  table.click("Roll");  // 2 4 2
  table.click("Hold die 1, showing 2");
  table.click("Hold die 2, showing 4");
  table.click("Roll");  // 4
  CHECK(result_of(table) == "10 · 10 or more: 50% · 2 held");
  table.try_viewports();

  table.click("Hold die 3, showing 4");
  table.click("Roll");
  CHECK(table.app().table_dice().serial() == 4);
  CHECK(table.app().notices().current()->text == Mentions("Every die is held"));
}

TEST_CASE("dropped, exploded and successful dice are told apart") {
  FakePlatform platform;
  Driver table(platform, "#/?seed=demo&dice=2d6kh1+2d6>=2-d6");
  table.click("Roll");
  for (const char* name :
       {"Die 1: 2 · dropped", "Die 2: 4", "Die 3: 2 · a success", "Die 5: 3 · subtracted"}) {
    CHECK(table.shows(name));
  }
  CHECK(result_of(table).starts_with("3 "));
  roll_typed(table, "5d6!");
  CHECK(table.shows("Die 5: 6 · exploded"));
  CHECK(table.shows("Added to die 5: *"));
}

TEST_CASE("a hundred dice roll at once, and their odds follow from a job") {
  FakePlatform platform;
  Driver table(platform, "#/?seed=demo&dice=100d20kh50", smallest_phone);
  table.click("Roll");
  CHECK(result_of(table) == Mentions("Working out"));
  CHECK(table.find("Other dice") < table.find("Hold die 1,*"));
  platform.jobs.report({jobs::Report::Kind::Failed, 0, "The worker did not load."});
  table.wait(0);
  CHECK(result_of(table) == Mentions("Odds not known"));
  table.click("Roll");
  platform.jobs.finish();
  table.wait(0);
  CHECK(result_of(table) == Mentions(" or more: "));
  CHECK(table.heard() == Mentions(" or more: "));
  table.try_viewports();
  table.click("Show the odds");
  CHECK(table.shows("This roll: *"));
  table.try_viewports();
}

TEST_CASE("the bars from this roll's total upwards add up to its luck") {
  const dice::Distribution even{-500, std::vector(1000, 0.001)};
  for (const int total : {-500, -1, 7, 499}) {
    const ui::Chart chart = ui::totals_chart(even, total);
    double more = 0;
    for (const double bar : chart.series[1].values) more += bar > 0 ? bar : 0;
    CHECK(more == doctest::Approx((500 - total) / 1000.0));
    CHECK(chart.positions.size() <= 101);
  }
}

TEST_CASE("the seed that is shown has the promised fingerprint, and is used no more") {
  FakePlatform platform;
  Driver table(platform, "#/?dice=3d6!", smallest_phone);
  const Seed seed = table.app().table_dice().series().seed;
  CHECK(seed != table.app().table().deck_record().seed);
  for (const char* name : {"Roll", "Roll", "Show the odds", "Check the dice"}) table.click(name);
  CHECK(table.shows(seed.fingerprint()));
  CHECK_FALSE(table.shows(seed.text()));
  table.click("Show the seed");
  CHECK(table.shows(seed.text()));
  CHECK(table.shows("2 of 2 outcomes match the seed"));
  CHECK(table.shows(concat("for i in 0 1; do printf %s ", seed.text(), ":roll:2:*")));
  CHECK(table.app().table_dice().series().seed != seed);
  table.try_viewports();
}

}  // namespace
}  // namespace chance::test
