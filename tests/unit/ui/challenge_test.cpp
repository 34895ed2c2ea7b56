// A challenge, there and back.
#include <doctest/doctest.h>

#include "app/sharing/sharing.hpp"
#include "base/text.hpp"
#include "games/registry.hpp"
#include "support/driver.hpp"
#include "support/tab.hpp"

namespace chance::test {
namespace {

void open_challenge_link(Driver& driver, const std::string& link) {
  driver.go(link.substr(link.find('#')));
  driver.settle();
}

TEST_CASE("a challenge names both players, shows both cards, goes back, and keeps its result") {
  const Match played = random_match("yahtzee", "challenge");
  const std::string anns_total = concat("Ann, Total: ", played.position().scores()[0]);
  FakePlatform anns;
  Driver ann(anns, "#/", {375, 553});
  open_challenge_link(ann, app::link_to(played, anns.files));
  ann.click("Share");
  ann.type("Your name", "Ann");
  ann.click("Copy challenge");
  ann.wait(0);
  ann.click("Close");

  FakePlatform bens;
  Driver ben(bens, "#/", {375, 553});
  open_challenge_link(ben, anns.files.clipboard);
  CHECK(ben.shows("Ann challenges you"));
  ben.try_viewports();
  ben.type("Your name", "Ben");
  ben.click("Accept the challenge");
  app::GameSession& answer = ben.app().games().session(played.rules());
  while (!answer.match().finished()) make_any_move(answer);
  ben.settle();
  const std::string bens_total = concat("Ben, Total: ", answer.match().position().scores()[0]);
  const auto shows_both = [&](Driver& driver) {
    driver.try_viewports();
    return driver.shows(anns_total) && driver.shows(bens_total);
  };
  ben.wait(0);
  ben.click("Scorecards");
  CHECK(shows_both(ben));

  ben.click("Send result");
  ben.wait(0);
  open_challenge_link(ann, bens.files.clipboard);
  CHECK(shows_both(ann));

  open_challenge_link(ben, anns.files.clipboard);
  CHECK_FALSE(ben.shows("Accept the challenge"));
  CHECK(shows_both(ben));
}

TEST_CASE("a challenge fits with all that it can have to say") {
  Record record = app::challenge_from(random_match("yahtzee", "challenge")).record();
  record.challenge->name = "Maximiliana";
  record.challenge->assisted = true;
  FakePlatform platform;
  Driver driver(platform, "#/", small_phone);
  open_challenge_link(driver, app::link_to(*open_record(record), platform.files));
  CHECK(driver.shows("That is the score to beat, and it was assisted.*"));
  driver.try_viewports();
}

TEST_CASE("a challenger's game is shown only if it bears out the score") {
  const Match played = random_match("yahtzee", "challenge");
  Record answer = played.record();
  answer.challenge = app::challenge_from(played).record().challenge;
  CHECK(app::challengers_game(*open_record(answer)));
  ++answer.challenge->score;
  CHECK_FALSE(app::challengers_game(*open_record(answer)));
  answer.challenge->game = "nonsense";
  CHECK_FALSE(app::challengers_game(*open_record(answer)));
}

}  // namespace
}  // namespace chance::test
