// What the frame around every game does: its questions and its choice of players.
#include <doctest/doctest.h>

#include "support/driver.hpp"

namespace chance::test {
namespace {

TEST_CASE("an undo that would mark the game asks first, and only until it is marked") {
  FakePlatform platform;
  Driver driver(platform, "#/lottery?seed=demo.3", phone);
  const auto record = [&] { return *driver.app().current_record(); };
  const auto flip_and_undo = [&] {
    driver.click("Flip");
    driver.settle();
    driver.click("Undo");
  };
  flip_and_undo();
  CHECK(driver.children("Undo this move?").size() > 1);
  CHECK(driver.shows("The result stands*"));
  driver.try_viewports();
  driver.click("Cancel");
  CHECK_FALSE(record().moves.empty());
  CHECK_FALSE(record().assisted);

  driver.wait(1);
  driver.click("Undo");
  driver.click("Undo anyway");
  CHECK(record().moves.empty());
  CHECK(record().assisted);
  CHECK(record().practice);

  flip_and_undo();
  CHECK_FALSE(driver.shows("Undo anyway"));
  CHECK(record().moves.empty());
}

TEST_CASE("taking back a roll that has been seen says what it costs") {
  FakePlatform platform;
  Driver driver(platform, "#/yahtzee?seed=demo", phone);
  driver.click("Roll*");
  driver.click("Roll*");
  driver.click("Undo");
  CHECK(driver.shows("You have seen what came of it*"));
  driver.click("Undo anyway");
  CHECK(driver.app().current_record()->assisted);
}

TEST_CASE("an undo that takes back no luck asks nothing") {
  FakePlatform platform;
  Driver driver(platform, "#/21", phone);
  const std::vector<std::string> before = driver.app().current_record()->moves;
  driver.click("Say 2");
  CHECK(driver.app().current_record()->moves != before);
  driver.click("Undo");
  CHECK(driver.app().current_record()->moves == before);
  CHECK_FALSE(driver.app().current_record()->assisted);
}

TEST_CASE("New game takes invisible spaces for no name, and says how twins will be shown") {
  FakePlatform platform;
  Driver driver(platform, "#/21", phone);
  const std::string usual = driver.app().current_record()->players[0].name;
  driver.click("New game");
  driver.type("Player 1’s name", "Sam");
  CHECK_FALSE(driver.shows("Names that look alike*"));
  driver.type("Player 2’s name", "sam ");
  CHECK(driver.shows("Names that look alike will be shown as Sam 1, sam 2."));
  driver.try_viewports();
  driver.type("Player 1’s name", "\u200B\u00A0\u3000");
  driver.click("Start");
  CHECK(driver.app().current_record()->players[0].name == usual);
}

}  // namespace
}  // namespace chance::test
