// The Advisor and the Review. A solve is too slow for these builds, so the coach is given a
// strategy of zeros and advises for the present turn alone; tests/browser/coach.spec.mjs has the
// true figures.
#include <doctest/doctest.h>

#include "base/locale.hpp"
#include "base/text.hpp"
#include "formats/link.hpp"
#include "games/yahtzee/coach/review.hpp"
#include "support/driver.hpp"
#include "support/fake_chances.hpp"
#include "support/mentions.hpp"
#include "support/tab.hpp"
#include "support/yahtzee_games.hpp"
#include "ui/coach/summary.hpp"

namespace chance::test {
namespace {

using yahtzee::Box;
using Kind = jobs::Report::Kind;

const yahtzee::Strategy& zeros() {
  static const yahtzee::Strategy strategy(yahtzee::RuleSet::Forced);
  return strategy;
}

void finish_solve(FakePlatform& platform, Driver& driver) {
  platform.jobs.report({Kind::Finished, 1, zeros().to_bytes()});
  driver.wait(0);
  answer_win_jobs(platform.jobs);
  driver.wait(0);
}

void enter_dice(Driver& driver, std::string_view faces) {
  for (const char face : faces) driver.press(concat(face));
}

std::string review_route(const Match& match) { return "#/review?g=" + write_link_code(match); }

TEST_CASE("the Advisor takes dice while the solve runs, fails and is tried again") {
  FakePlatform platform;
  Driver driver(platform, "#/advisor", phone);
  driver.try_viewports();
  CHECK(platform.jobs.requests() == std::vector<std::string>{"solve forced"});
  for (const char* key : {"Enter 2", "Enter 3", "Enter 4", "Enter 5"}) driver.click(key);
  CHECK(driver.shows("Enter 1 more die."));
  driver.click("Enter 6");
  CHECK(driver.shows("Solving"));
  driver.try_viewports();

  platform.jobs.report({Kind::Failed, 0, "Could not load worker-simd.wasm: HTTP 404."});
  driver.wait(0);
  CHECK(driver.shows("The coach could not work out the game. Could not load*"));
  driver.try_viewports();
  driver.click("Try again");
  finish_solve(platform, driver);
  CHECK(driver.children("Moves").size() == 13 + 31);
  CHECK(driver.children("Moves").at(0) == "Score Large Straight: 40.0, best");
  CHECK(driver.heard().ends_with(
      "Best: Score Large Straight. No roll scores more than 40 in Large Straight.\n"));
  driver.try_viewports();
}

TEST_CASE("the Advisor follows a game from move to move, and undoes") {
  FakePlatform platform;
  Driver driver(platform, "#/advisor");
  finish_solve(platform, driver);
  enter_dice(driver, "16616");
  driver.click("Keep 6 6 6:*");
  CHECK(driver.shows("Enter 2 more dice."));
  CHECK(driver.find("2nd roll")->pressed == true);
  enter_dice(driver, "62");
  driver.click("Score Sixes:*");
  CHECK(driver.shows("Sixes: filled"));
  CHECK(driver.frame().find("upper")->value == "24");
  CHECK(platform.addresses.back() == "#/advisor?filled=sixes&upper=24");
  driver.click("Undo");
  CHECK(platform.addresses.back() == "#/advisor?dice=66662&left=1");
  driver.click("Die 2: 6");
  driver.press("Backspace");
  driver.press("3");
  CHECK(platform.addresses.back() == "#/advisor?dice=63660&left=1");
  driver.click("New game");
  CHECK(platform.addresses.back() == "#/advisor");
}

TEST_CASE("the Advisor refuses an impossible scorecard with the reason") {
  FakePlatform platform;
  Driver driver(platform, "#/advisor?dice=12345");
  finish_solve(platform, driver);
  driver.click("Twos: open*");
  driver.type("Upper total", "7");
  CHECK(driver.shows("The upper total cannot be 7: no scores in Twos add up to that."));
  CHECK_FALSE(driver.shows("Moves"));
  driver.type("Upper total", std::string(60, 'W'));
  CHECK(driver.shows("The upper total must be a whole number from 0 to 105*"));
  driver.try_viewports();
  driver.type("Upper total", " 8 ");
  CHECK(driver.shows("Moves"));

  driver.click("Yahtzee: open*");
  driver.click("Yahtzee: filled with 50");
  driver.click("Yahtzee: filled with 0");
  CHECK(driver.shows("Yahtzee: open*"));
  driver.resize(phone);
  driver.click("Scorecard (12 open)");
  driver.try_viewports();
}

TEST_CASE("the Advisor asks for an upper total that matters, and for no other") {
  FakePlatform platform;
  Driver driver(platform, "#/advisor?dice=66645&left=0&filled=ones.twos.threes.fours.fives", phone);
  finish_solve(platform, driver);
  CHECK(driver.shows("What do the filled upper boxes add up to?*"));
  CHECK_FALSE(driver.shows("Moves"));
  driver.try_viewports();
  driver.click("Enter the upper total");
  CHECK(driver.frame().focus == "upper");
  driver.type("Upper total", "45");
  driver.click("Advice");
  CHECK(driver.children("Moves").at(0) == "Score Sixes: 53.0, best");

  for (const char* filled : {"chance", "ones.twos.threes.fours.fives.sixes"}) {
    driver.go(concat("#/advisor?dice=66645&left=0&filled=", filled));
    CHECK(driver.shows("Moves"));
  }
  driver.go("#/advisor?dice=66645&left=0");
  driver.click("Zero in Ones:*");
  CHECK(platform.addresses.back() == "#/advisor?filled=ones&upper=0");
}

TEST_CASE("the Advisor's address holds its position, and a bad one loses nothing") {
  constexpr std::string_view address =
      "#/advisor?dice=44444&left=0&filled=fours.yahtzee&upper=12&yahtzee=50";
  FakePlatform platform;
  Driver driver(platform, address);
  finish_solve(platform, driver);
  CHECK(driver.children("Moves").size() == 6);
  CHECK(driver.children("Moves").at(0) == "Score Large Straight: 140.0, best");
  for (const char* bad : {"dice=7", "left=3", "yahtzee=yes", "filled=sevens", "rules=loose"}) {
    driver.go(concat("#/advisor?", bad));
    CHECK(driver.shows("That address holds no position.*"));
    CHECK(platform.addresses.back() == address);
    driver.click("Dismiss");
  }
  driver.go("#/games");
  driver.go("#/advisor");
  CHECK(platform.addresses.back() == address);
}

TEST_CASE("one Advisor serves every game of five dice, and each keeps its position") {
  FakePlatform platform;
  Driver driver(platform, "#/advisor?dice=11666", phone);
  driver.click("Yacht");
  driver.press("4");
  CHECK(platform.addresses.back() == "#/yacht-advisor?dice=40000");
  driver.click("Yahtzee");
  CHECK(platform.addresses.back() == "#/advisor?dice=11666");
}

// Two boxes are left on the player's card, and one on the rival's.
constexpr std::string_view lower_filled =
    "three-of-a-kind.four-of-a-kind.full-house.small-straight";
const std::string late_card =
    concat("ones.twos.threes.fours.fives.sixes.", lower_filled, ".chance");

TEST_CASE("with a rival's card the Advisor plays to win, and says what it still has to know") {
  FakePlatform platform;
  Driver driver(platform, "#/advisor?dice=23444&filled=" + late_card, phone);
  finish_solve(platform, driver);
  CHECK(driver.shows("Best: Keep 2 3 4."));
  driver.click("Rival");
  driver.try_viewports();
  driver.click("Add the rival’s card");
  driver.try_viewports();
  driver.click("Advice");
  driver.click("Enter the total");
  CHECK(driver.frame().focus == "own-total");
  driver.type("Your total", "100");
  driver.click("Advice");
  CHECK(driver.shows("On your turn, your rival has filled as many boxes as you, or one more."));
  driver.try_viewports();

  const std::string position =
      concat("#/advisor?dice=23444&filled=", late_card, "&total=100&rival=", late_card,
             ".large-straight&rival-total=");
  driver.go(position + "900");
  CHECK(driver.shows("Your rival’s card: With those boxes filled the total is from 0 to 325*"));
  // Only a Yahtzee makes up 45 points.
  driver.go(position + "145");
  CHECK(driver.shows("Solving"));
  answer_win_jobs(platform.jobs);
  driver.wait(0);
  CHECK(driver.shows("Best: Keep 4 4 4."));
  CHECK(driver.find("Keep 2 3 4:*")->name.ends_with("best for points"));
  driver.try_viewports();

  driver.click("Keep 4 4 4:*");
  enter_dice(driver, "44");
  driver.click("Score Yahtzee:*");
  CHECK(driver.find("Your total")->value == "150");
  driver.click("Remove the rival");
  CHECK(platform.addresses.back().find("total") == std::string::npos);
  driver.click("Undo");
  CHECK(driver.find("Rival’s total")->value == "145");
}

TEST_CASE("the Review shows each player's split and every decision") {
  Record start = yahtzee_record("review", {}, 2);
  start.players = {{"Bot", "beginner"}, {std::string(40, 'W')}};
  const Match match = played_yahtzee(start, "random");
  FakePlatform platform;
  Driver driver(platform, review_route(match), phone);
  CHECK(driver.shows("Solving"));
  finish_solve(platform, driver);
  CHECK(driver.shows(concat("= Score: ", match.position().scores()[1])));
  CHECK(driver.shows("The coach played this game*"));
  driver.try_viewports();
  driver.click("Previous player");
  CHECK(driver.shows(concat("= Score: ", match.position().scores()[0])));
  const yahtzee::Split split = rounded_split(review(match, zeros(), 0), 1);
  CHECK(driver.shows(concat("Perfect play averages 0.0. Good luck added ", decimal(split.luck, 1),
                            " points. The moves gave away ", decimal(split.loss, 1), " points.")));

  driver.click("All moves");
  driver.try_viewports();
  std::size_t listed = 0;
  for (bool more = true; more;) {
    for (const ui::Node& node : driver.frame().nodes) listed += node.id.starts_with("decision-");
    more = !driver.find("Next page")->disabled;
    if (more) driver.click("Next page");
  }
  CHECK(listed == review(match, zeros(), 0).decisions.size());
  driver.click("Round 13, roll*");
  CHECK(driver.shows("Moves"));
  driver.try_viewports();
  driver.press("Escape");
  driver.click("Back");
  CHECK(driver.app().router().route().page == "shared");
}

TEST_CASE("Back leads from the Review to the game or to History, whichever opened it") {
  FakePlatform platform;
  Driver driver(platform, "#/games");
  const Rules& rules = rules_of<yahtzee::Yahtzee>;
  REQUIRE(driver.app().games().start_game(rules, {"yahtzee", {{"Ann"}}}));
  while (!driver.app().games().session(rules).match().finished())
    make_any_move(driver.app().games().session(rules));
  const std::string id = driver.app().games().session(rules).record().id;
  for (const app::Route& route : {app::Route{"yahtzee", {{"id", id}}}, app::Route{"history"}}) {
    driver.go(route.fragment());
    driver.settle();
    driver.click("Review*");
    if (driver.shows("Solving")) finish_solve(platform, driver);
    driver.click("Back");
    CHECK(driver.app().router().route() == route);
  }
}

TEST_CASE("a costly decision is retried before its answer shows") {
  Record record = yahtzee_record(
      "", {"dice 11111", "score yahtzee", "dice 66666", "keep 6", "dice 1234", "score sixes"});
  for (const Box box : yahtzee::all_boxes.without(Box::Yahtzee).without(Box::Sixes)) {
    record.moves.insert(record.moves.end(), {"dice 11223", concat("score ", box_id(box))});
  }
  FakePlatform platform;
  Driver driver(platform, review_route(*Match::open(rules_of<yahtzee::Yahtzee>, record)), phone);
  finish_solve(platform, driver);
  CHECK_FALSE(driver.shows("The coach played this game*"));
  driver.click("Costliest");
  driver.try_viewports();
  driver.click("Retry: Round 2, roll 1*");
  CHECK_FALSE(driver.shows("Moves"));
  driver.try_viewports();

  for (const char* die : {"Die 1: 6", "Die 2: 6", "Die 3: 6"}) driver.click(die);
  driver.press("4");
  driver.click("Keep 6 6 6 6");
  CHECK(driver.shows("Better than in the game*"));
  CHECK(driver.children("Moves").at(0) == "Score Sixes: 180.0, best");
  CHECK(driver.children("Moves").back().ends_with("played"));
  driver.try_viewports();
  driver.click("Try again");
  CHECK(driver.find("Chance: open")->disabled);
  driver.click("Sixes: open, scores 30");
  CHECK(driver.heard() == Mentions("Right! Best: Score Sixes. This takes a sure 130 points."));
  CHECK(driver.shows("This takes a sure 130 points. “Keep 6” *"));
  driver.click("Next");
  CHECK(driver.shows("Show answer"));
}

TEST_CASE("every decision of a wild game fits a phone, either way up") {
  FakePlatform platform;
  Driver driver(platform, review_route(played_yahtzee(yahtzee_record("wild"), "random")), phone);
  finish_solve(platform, driver);
  driver.click("All moves");
  for (const ScreenSize size : {phone, phone_on_its_side}) {
    driver.resize(size);
    driver.click("Round 1, roll 1*");
    while (driver.shows("Next")) driver.click("Next");
    CHECK(driver.shows("Round 13, roll*"));
    driver.click("Done");
  }
}

TEST_CASE("the Review says why a game has none") {
  Record final_dice = yahtzee_record("", {"dice 12345"});
  final_dice.options.push_back({"rolls", "final"});
  const auto route_of = [](const Record& record) {
    return review_route(*Match::open(rules_of<yahtzee::Yahtzee>, record));
  };
  FakePlatform platform;
  Driver driver(platform, "#/review");
  CHECK(driver.shows("Finish a game such as Yahtzee*"));
  driver.go(route_of(yahtzee_record("early")));
  CHECK(driver.shows("This game is not finished*"));
  CHECK(std::ranges::count(driver.frame().nodes, "to-games", &ui::Node::id) == 1);
  driver.go(route_of(final_dice));
  CHECK(driver.shows("This game recorded only each turn's final dice*"));
  driver.try_viewports();
  CHECK(platform.jobs.requests().empty());
}

TEST_CASE("a review counts one decision in the singular") {
  CHECK(ui::mistakes_text(1, 1) == "1 mistake in 1 move.");
  CHECK(ui::mistakes_text(1, 2) == "1 mistake in 2 moves.");
  CHECK(ui::mistakes_text(0, 1) == "No mistakes in 1 move.");
}

}  // namespace
}  // namespace chance::test
