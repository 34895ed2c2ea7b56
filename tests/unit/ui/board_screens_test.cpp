// The screens of 21, the lottery, First to a Word and War, played with no GL.
#include <doctest/doctest.h>

#include "base/text.hpp"
#include "support/driver.hpp"

namespace chance::test {
namespace {

// With these seeds player 1 is the first to choose.
constexpr std::string_view twenty_one_route = "#/21?seed=c.1";
constexpr std::string_view word_route = "#/word?seed=a.1";
// Flips 0, then 1.
constexpr std::string_view lottery_route = "#/lottery?seed=demo.3";
// Player 1 wins in 58 battles.
constexpr std::string_view war_route = "#/war?seed=demo.28";

const Record& record(Driver& driver) { return *driver.app().current_record(); }

bool is_disabled(const Driver& driver, std::string_view name) {
  const ui::Node* const node = driver.find(name);
  return node != nullptr && node->disabled;
}

bool has_heard(const Driver& driver, std::string_view text) {
  return driver.heard().find(text) != std::string::npos;
}

// Remembers a line-up and starts the route's game with it.
void seat(Driver& driver, std::string_view route, const app::Lineup& lineup) {
  app::Settings settings = driver.app().settings().get();
  settings.remember(lineup);
  driver.app().settings().set(settings);
  driver.go(route);
  driver.settle();
}

std::vector<Player> long_names() {
  return {{std::string(40, 'W')}, {"Мария %s ##x <b> 李雷 🎲 and so on and on"}};
}

void type_letters(Driver& driver, std::string_view letters) {
  for (const char letter : letters) driver.press(concat(letter));
}

TEST_CASE("21: a bot answers after a pause, and hints beat the perfect one") {
  FakePlatform platform;
  Driver driver(platform, "#/games", phone);
  seat(driver, twenty_one_route, {"21", {{"Zoë"}, {"Bot", "perfect"}}});
  CHECK(driver.shows("Whoever says 21 loses."));
  driver.try_viewports();
  driver.click("Hint");
  CHECK(driver.shows("Add 3 to say 4.*"));
  CHECK(record(driver).assisted);
  driver.try_viewports();

  driver.click("Say 4");
  CHECK(driver.shows("Zoë said 4. Bot is thinking…"));
  CHECK(is_disabled(driver, "+1"));
  driver.press("1");
  CHECK(driver.shows("The current number is: 4"));
  for (const char* number : {"Say 8", "Say 12", "Say 16", "Say 20"}) {
    driver.settle();
    driver.click(number);
  }
  driver.settle();
  CHECK(driver.shows("Congratulations Zoë, you win!"));
  CHECK(driver.shows("It was won at 4*"));
  CHECK(has_heard(driver, "Bot said 21."));
  driver.try_viewports();
  driver.click("Back to menu");
  CHECK(driver.app().router().route().page == "games");
}

TEST_CASE("losing to a bot is told kindly") {
  FakePlatform platform;
  Driver driver(platform, twenty_one_route, phone);
  for (int turn = 0; turn < 10 && !driver.shows("Play again"); ++turn) {
    driver.press("1");
    driver.settle();
  }
  CHECK(driver.shows(record(driver).players[1].name + " wins"));
  CHECK_FALSE(has_heard(driver, "Womp"));
  CHECK(driver.shows("Better luck next time!\nIt was won at*"));
  driver.try_viewports();
}

TEST_CASE("nobody is told that they lose when two bots play") {
  FakePlatform platform;
  Driver driver(platform, "#/games");
  seat(driver, twenty_one_route, {"21", {{"Ada", "perfect"}, {"Bo", "perfect"}}});
  CHECK(driver.shows("Congratulations Ada, you win!"));
  CHECK(driver.shows("It was won at 4*"));
}

TEST_CASE("players with one name are told apart, also where it is cut short") {
  FakePlatform platform;
  Driver driver(platform, "#/games", phone);
  SUBCASE("a short name") {
    seat(driver, twenty_one_route, {"21", {{"Sam"}, {"Sam"}}});
    CHECK(driver.shows("Sam 2 said 1. Sam 1 to play."));
    CHECK(driver.children("Players") == std::vector<std::string>{"Sam 1 (their turn)", "Sam 2"});
  }
  SUBCASE("long names that differ only at the end") {
    seat(driver, twenty_one_route, {"21", {{"Alexandra Richards"}, {"Alexandra Richardson"}}});
    CHECK(driver.shows("Richardson said 1. Richards to play."));
    CHECK(driver.children("Players").back() == "Richardson");
  }
  driver.try_viewports();
}

TEST_CASE("a result too long for a phone's column is told under the board") {
  FakePlatform platform;
  Driver driver(platform, twenty_one_route, {640, 320});
  for (int turn = 0; turn < 10 && !driver.shows("Play again"); ++turn) {
    driver.press("1");
    driver.settle();
  }
  CHECK(driver.shows("Better luck next time!"));
  CHECK(driver.shows("It was won at*"));
}

TEST_CASE("21: a move past 21 cannot be chosen") {
  FakePlatform platform;
  Driver driver(platform, "#/games");
  seat(driver, twenty_one_route, {"21", long_names()});
  for (int turn = 0; turn < 6; ++turn) driver.press("3");
  CHECK(driver.shows("The current number is: 19"));
  CHECK(is_disabled(driver, "+3"));
  CHECK_FALSE(driver.shows("Say 22"));
  driver.press("3");
  driver.try_viewports();
  driver.click("+2");
  CHECK(driver.shows("Saying 20 instead would have won."));
  driver.try_viewports();
  driver.click("Play again");
  CHECK(driver.shows("The current number is: 1"));
}

TEST_CASE("the lottery shows the chance of a number, and refuses what is not one") {
  FakePlatform platform;
  Driver driver(platform, lottery_route, phone);
  driver.click("More flips");
  CHECK(driver.shows("Chance of winning on flip 3: 1 in 8"));
  for (const char* number : {"1", "39", "1,000,000"}) {
    driver.type("Number of flips", number);
    driver.try_viewports();
  }
  CHECK(driver.shows("Chance of winning on flip 1,000,000: about 1 in 9.9 × 10³⁰¹⁰²⁹"));
  for (const char* number : {"", "0", "2.5", "123456789012345678901234567890"}) {
    driver.type("Number of flips", number);
    driver.click("Flip");
    CHECK(driver.shows("The number must be a whole number from 1 to 1,000,000*"));
  }
  driver.try_viewports();
  driver.type("Number of flips", "2");
  driver.type("Name", " ");
  driver.click("Flip");
  CHECK(driver.shows("A name cannot be empty."));
  CHECK(record(driver).moves.empty());
}

TEST_CASE("the lottery's coins land one by one before the result is told") {
  FakePlatform platform;
  Driver driver(platform, lottery_route);
  driver.allow_motion();
  driver.type("Name", "Łukasz");
  driver.click("Flip");
  CHECK(driver.children("Flips") == std::vector<std::string>{"Flip 1: needs 0", "Flip 2: needs 1"});
  driver.wait(1);
  CHECK(driver.children("Flips") == std::vector<std::string>{"Flip 1: 0", "Flip 2: needs 1"});
  CHECK_FALSE(has_heard(driver, "Congratulations"));
  driver.try_viewports();
  driver.settle();
  CHECK(driver.children("Flips") == std::vector<std::string>{"Flip 1: 0", "Flip 2: 1"});
  CHECK(has_heard(driver, "Congratulations Łukasz, you win!"));
  driver.try_viewports();
  driver.click("Play again");
  CHECK(record(driver).players[0].name == "Łukasz");
}

TEST_CASE("after an early loss in the lottery, the coins that were never flipped show no side") {
  FakePlatform platform;
  Driver driver(platform, lottery_route, phone);
  driver.type("Number of flips", "4");
  driver.click("Flip");
  CHECK(driver.children("Flips") == std::vector<std::string>{"Flip 1: 0", "Flip 2: 1",
                                                             "Flip 3: not flipped",
                                                             "Flip 4: not flipped"});
}

TEST_CASE("Enter flips the lottery's coin, from either field or from none") {
  FakePlatform platform;
  Driver driver(platform, lottery_route, phone);
  driver.type("Number of flips", "1,000,000");
  SUBCASE("no field") { driver.press("Enter"); }
  SUBCASE("the name") { driver.send({.id = "name"}); }
  SUBCASE("the number") { driver.send({.id = "number"}); }
  CHECK(driver.shows("Flip 1,000,000: not flipped"));
  driver.try_viewports();
}

TEST_CASE("losing the lottery, undoing and calling the flip just seen is assisted") {
  FakePlatform platform;
  Driver driver(platform, lottery_route, phone);
  driver.allow_motion();
  driver.type("Number of flips", "30");
  driver.click("Flip");
  driver.wait(0.1);
  driver.click("Skip to the result");
  CHECK(driver.shows("Womp womp! You lose!"));
  CHECK(driver.shows("Better luck next time!*"));
  driver.try_viewports();
  driver.click("Undo");
  driver.click("Undo anyway");
  driver.type("Number of flips", "2");
  driver.click("Flip");
  driver.settle();
  CHECK(driver.shows("Congratulations*"));
  CHECK(record(driver).assisted);
}

TEST_CASE("word: the dictionary refuses a dead end, and the end shows the missed word") {
  FakePlatform platform;
  Driver driver(platform, word_route, phone);
  CHECK(driver.shows("Loading the word list…"));
  driver.settle();
  seat(driver, "#/word?seed=c.1", {"word", long_names(), {{"judge", "dictionary"}}});
  driver.click("Hint");
  CHECK(driver.shows("Play *"));
  driver.try_viewports();
  type_letters(driver, "jq");
  CHECK(driver.shows("No listed word begins with JQ. Try another letter."));
  CHECK(is_disabled(driver, "Q"));
  CHECK_FALSE(driver.shows("Draw*"));
  driver.try_viewports();
  type_letters(driver, "ac");
  driver.click("K");
  CHECK(driver.shows("Letters: J A C K"));
  CHECK(driver.shows("Congratulations Мария*"));
  CHECK(driver.shows("It was decided at letter 3: *"));
  driver.try_viewports();
}

TEST_CASE("word: players overrule the dictionary, or give up") {
  FakePlatform platform;
  Driver driver(platform, "#/games", phone);
  seat(driver, word_route, {"word", {{"Theo"}, {"Tommy"}}, {{"judge", "players"}}});
  CHECK(driver.shows("Finish a word of 3 or more letters to win."));
  driver.try_viewports();
  type_letters(driver, "nip");
  CHECK(driver.shows("The dictionary lists this word."));
  driver.try_viewports();
  driver.click("No");
  driver.press("q");
  CHECK(driver.shows("No listed word begins with these letters."));
  driver.click("Yes");
  CHECK(driver.shows("Congratulations Tommy, you win!"));
  CHECK(driver.shows("The dictionary would have stopped at NIP."));

  driver.click("Undo");
  driver.click("Call it a draw");
  CHECK(driver.shows("The game is a draw."));
  driver.click("Play again");
  driver.click("Draw*");
  CHECK(driver.shows("No word was made."));
  driver.try_viewports();
}

TEST_CASE("word: the ending says only what the dictionary can know") {
  const auto ending_of = [](std::string_view keys, std::string_view last_button) {
    FakePlatform platform;
    Driver driver(platform, "#/games");
    seat(driver, word_route, {"word", {{"Ann"}, {"Bo"}}, {{"judge", "players"}}});
    type_letters(driver, keys);
    driver.click(last_button);
    driver.try_viewports();
    return driver.children("Result")[1];
  };
  CHECK(ending_of("caq", "Call it a draw") == "");
  CHECK(ending_of("cat", "Call it a draw") == "The dictionary would have stopped at CAT.");
  CHECK(ending_of("catns", "Yes") == "The dictionary would have stopped at CAT.");
  CHECK(ending_of("caq", "Yes") == "The dictionary does not list it, but you have the last word.");
  CHECK(ending_of("cafne", "Yes").starts_with("It was decided at letter 3: "));
  CHECK(ending_of("cat", "Yes") ==
        "It was decided at letter 2: L would have won for Bo, as with CLAD.");
}

TEST_CASE("word: 45 letters fit, and are a draw") {
  FakePlatform platform;
  Driver driver(platform, "#/games", phone);
  seat(driver, word_route, {"word", long_names(), {{"judge", "players"}}});
  type_letters(driver, "ww");
  for (int letters = 2; letters < 44; ++letters) type_letters(driver, "wn");
  driver.click("Hint");
  driver.try_viewports();
  driver.press("w");
  driver.try_viewports();
  driver.press("n");
  CHECK(driver.shows("The game is a draw."));
  driver.try_viewports();
}

TEST_CASE("word: two people start in Players decide, and a bot needs the dictionary") {
  FakePlatform platform;
  Driver driver(platform, word_route);
  driver.settle();
  driver.press("c");
  driver.settle();
  CHECK(record(driver).moves.size() == 3);

  driver.click("New game");
  driver.click("Person");
  driver.click("Start");
  CHECK(record(driver).options[0].value == "players");
  driver.click("New game");
  driver.click("Perfect");
  driver.click("Start");
  CHECK(record(driver).options[0].value == "dictionary");
}

TEST_CASE("word: without the word list, Players decide still works") {
  FakePlatform platform;
  platform.assets_fail = true;
  Driver driver(platform, word_route, phone);
  driver.settle();
  CHECK(driver.shows("The word list could not be loaded."));
  driver.try_viewports();
  SUBCASE("a second try succeeds") {
    platform.assets_fail = false;
    driver.click("Try again");
    driver.settle();
    driver.click("C");
    CHECK(driver.shows("Letters: C"));
  }
  SUBCASE("two people play without it") {
    driver.click("Play “Players decide” instead");
    driver.settle();
    type_letters(driver, "caty");
    CHECK(driver.shows("Congratulations Player*"));
  }
}

TEST_CASE("war: battles are turned one at a time, and undone") {
  FakePlatform platform;
  Driver driver(platform, "#/games", phone);
  seat(driver, war_route, {"war", long_names()});
  driver.try_viewports();
  driver.click("Battle");
  CHECK(driver.shows("Battle 1: *"));
  CHECK(has_heard(driver, " against "));
  driver.click("Undo");
  CHECK(driver.shows("Draw pile of WWWWWWWWWWWWW…, 26 cards"));

  // Up to the first war. Its face-down cards are counted and never named.
  for (int battle = 0; battle < 58 && !has_heard(driver, "War!"); ++battle)
    driver.click("Draw pile*");
  CHECK(has_heard(driver, ", 3 down, "));
  driver.try_viewports();
  driver.click("Skip to end");
  CHECK(driver.shows("It took 58 battles*"));
  driver.try_viewports();
}

TEST_CASE("war: on a small phone the cards have the board, and the chart is a tap away") {
  FakePlatform platform;
  Driver driver(platform, war_route, {375, 553});
  driver.click("Battle");
  CHECK(driver.find("Player 1 laid*")->rect.height > 100);
  CHECK_FALSE(driver.shows("Cards held*"));
  driver.click("Chart");
  CHECK(driver.shows("Cards held*"));
  driver.try_viewports();
  driver.click("Skip to end");
  driver.try_viewports();
  driver.click("Chart");
  CHECK(driver.shows("Player 1 laid*"));

  driver.resize(laptop);
  CHECK(driver.shows("Cards held*"));
  CHECK_FALSE(driver.shows("Chart"));
}

TEST_CASE("war: auto-play runs at the chosen speed, pauses, and stops at the end") {
  FakePlatform platform;
  Driver driver(platform, war_route);
  const auto moves_in_five_seconds = [&] {
    const std::size_t before = record(driver).moves.size();
    for (int step = 0; step < 25; ++step) driver.wait(0.2);
    return record(driver).moves.size() - before;
  };
  driver.click("Auto-play");
  const std::size_t slow = moves_in_five_seconds();
  CHECK(slow >= 2);
  driver.click("Speed 1×");
  CHECK(moves_in_five_seconds() > slow);
  driver.click("How to play");
  CHECK(moves_in_five_seconds() == 0);
  driver.click("Close");
  driver.click("Auto-play");
  CHECK(moves_in_five_seconds() == 0);

  driver.click("Auto-play");
  driver.settle();
  CHECK(driver.shows("Congratulations Player 1, you win!"));
  CHECK(driver.shows("Player 1: 52"));
}

TEST_CASE("word: after No, the focus is back on the key that it left") {
  FakePlatform platform;
  Driver driver(platform, "#/games");
  seat(driver, word_route, {"word", {{"Ann"}, {"Bo"}}, {{"judge", "players"}}});
  for (const char* name : {"S", "T", "R", "No"}) driver.click(name);
  CHECK(driver.frame().focus == driver.find("R")->id);
}

TEST_CASE("word: a bot that was given a name keeps it as a person") {
  FakePlatform platform;
  Driver driver(platform, word_route);
  driver.click("New game");
  driver.type("Player 2’s name", "Bo");
  driver.click("Players decide");
  driver.click("Start");
  CHECK(record(driver).players[1] == Player{"Bo"});
}

}  // namespace
}  // namespace chance::test
