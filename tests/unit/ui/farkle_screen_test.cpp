// Farkle's screen, played with no GL. With the seed "demo" the first roll is 5 1 6 1 6 4.
#include <doctest/doctest.h>

#include <algorithm>
#include <functional>

#include "base/locale.hpp"
#include "base/text.hpp"
#include "games/farkle/coach/advice.hpp"
#include "support/driver.hpp"
#include "support/mentions.hpp"
#include "support/solved_farkle.hpp"

namespace chance::test {
namespace {

// A target of 1,000 is soon reached, and soon solved.
struct FarkleTable {
  explicit FarkleTable(std::vector<Player> players, std::string_view seed = "demo",
                       std::vector<Option> options = {{"target", "1000"}}) {
    app::Settings settings = driver->app().settings().get();
    settings.remember({"farkle", std::move(players), std::move(options)});
    settings.warned_of_hints = true;
    driver->app().settings().set(settings);
    driver->go(concat("#/farkle?seed=", seed));
  }

  Driver* operator->() { return &*driver; }
  const Record& record() { return *driver->app().current_record(); }
  const farkle::State& state() {
    return driver->app().games().session(rules_of<farkle::Farkle>).state<farkle::Farkle>();
  }
  void reload() {
    const std::string address = driver->app().router().route().fragment();
    driver.emplace(platform, address, viewports[0]);
  }
  void solve() {
    platform.jobs.finish();
    driver->wait(0);
  }

  FakePlatform platform;
  std::optional<Driver> driver{std::in_place, platform, "#/games", viewports[0]};
};

// Banks as soon as it may, and otherwise presses the main button.
void press_on_at_farkle(Driver& driver) {
  const ui::Node* const bank = driver.frame().find("bank");
  driver.press(bank != nullptr && !bank->disabled ? "b" : "r");
  driver.wait(1.25);
}

std::string seed_whose_first_roll(int seat,
                                  const std::function<bool(std::span<const Face>)>& suits) {
  farkle::State state = farkle::new_game(farkle::standard_rules, 2);
  state.turns_ended = seat;
  for (int number = 0;; ++number) {
    std::string seed = concat("farkle.", number);
    if (suits(seeded_move<farkle::Farkle>(state, *Seed::parse(seed)).dice)) return seed;
  }
}

bool scores_nothing(std::span<const Face> dice) {
  return keeps_of(farkle::standard_rules, dice).empty();
}

TEST_CASE("Farkle: a newcomer meets the easy bot, and plays while the rules are being solved") {
  FakePlatform platform;
  Driver driver(platform, "#/games", viewports[0]);
  driver.click("Farkle");
  CHECK(driver.app().current_record()->players[1].bot == "easy");
  CHECK(driver.shows("Target: 10,000 · First bank: 500"));
  platform.jobs.report({jobs::Report::Kind::Running, 0.4, ""});
  driver.wait(0);
  CHECK(driver.find("Solving")->range.value == 40);
  driver.try_viewports();
  driver.click("Roll 6 dice");
  CHECK(driver.app().current_record()->moves.size() == 1);
}

TEST_CASE("Farkle: marked dice show their score or why they have none, and survive a reload") {
  FarkleTable table({{"Zoë"}, {"Bot", "easy"}});
  table->press("r");
  table->click("Die 2: 1");
  CHECK(table->shows("A single 1: 100"));
  CHECK(table->shows("100 at risk this turn"));
  CHECK(table->shows("7.7% farkle risk, 5 dice"));
  table->press("3");
  CHECK(table->shows("A single 6 does not score."));
  CHECK_FALSE(table->shows("Roll 4 dice"));
  table->try_viewports();
  table->press("3");
  table->press("1");
  CHECK(table->shows("100 + 50 = 150"));
  CHECK(table->find("Bank 150")->disabled);
  CHECK(table->shows("You need 350 more for your first bank."));
  CHECK(table.record().moves.size() == 1);

  table.reload();
  CHECK(table->find("Die 1: 5")->pressed == true);
  CHECK(table->find("Die 4: 1")->pressed == false);
  table->click("Roll 4 dice");
  CHECK(table.record().moves[1] == "keep 15");
  CHECK(table.record().moves[2] == "roll");
  CHECK(table->shows("Set aside: 1, 5"));
  table->try_viewports();
}

TEST_CASE("Farkle: the turn's total and its risk are the largest text") {
  FarkleTable table({{"Zoë"}, {"Bot", "easy"}});
  table->press("r");
  table->click("Keep 1 1 5");
  for (const ScreenSize size : viewports) {
    table->resize(size);
    std::vector<ui::PaintedText> painted = table->frame().painted;
    std::ranges::stable_sort(painted, std::greater(),
                             [](const ui::PaintedText& text) { return text.size; });
    INFO(size.width, "x", size.height);
    CHECK(painted[0].text == "250");
    CHECK(painted[1].text == "28%");
    CHECK(painted[1].size > painted[2].size);
  }
}

TEST_CASE("Farkle: one undo takes back a bank and its keep, and marks the dice again") {
  FarkleTable table({{"Zoë"}, {"Bot", "easy"}}, "demo", {{"rules", "simple"}});
  table->press("r");
  table->press("2");
  table->click("Bank 100");
  CHECK(table->shows("+100 Zoë · banked"));
  table->try_viewports();
  table->click("Undo");
  CHECK(table.record().moves.size() == 1);
  CHECK_FALSE(table.record().assisted);
  CHECK(table->find("Die 2: 1")->pressed == true);

  table->click("Roll 5 dice");
  table->click("Undo");
  table->click("Undo anyway");
  CHECK(table.record().moves.size() == 1);
  CHECK(table.record().assisted);
}

TEST_CASE("Farkle: a double tap makes one move") {
  FarkleTable table({{"Zoë"}, {"Bot", "easy"}});
  const ui::Point main = table->place_of("Roll 6 dice");
  table->tap_after(1000, main);
  table->tap_after(120, main);
  CHECK(table->shows("Keep 1 1 5"));
  table->tap_after(1000, main);
  table->tap_after(120, main);
  CHECK(table->shows("Roll 3 dice"));
  CHECK(table.record().moves.size() == 1);
}

TEST_CASE("Farkle: hot dice are said, and all six are rolled again") {
  FarkleTable table(
      {{"Zoë"}, {"Bot", "easy"}},
      seed_whose_first_roll(0, [](auto dice) { return longest_run(frequencies(dice)) == 6; }), {});
  table->press("r");
  table->click("Keep 1 2 3 4 5 6");
  CHECK(table->shows("Hot dice!"));
  CHECK(table->shows("1 to 6: 1,500"));
  CHECK(table->heard() == Mentions("for 1,500 this turn. Hot dice!"));
  table->try_viewports();
  table->click("Roll 6 dice");
  CHECK_FALSE(table->shows("Set aside*"));
  CHECK(table->shows("Die 6: *"));
}

TEST_CASE("Farkle: a farkle is not given away in the air, and stays whatever is pressed") {
  FarkleTable table({{"Zoë"}, {"Bot", "easy"}}, seed_whose_first_roll(0, scores_nothing));
  SUBCASE("with motion") {
    table->allow_motion();
    table->press("r");
    CHECK_FALSE(table->shows("Farkle! *"));
    CHECK(table->shows("Your turn"));
  }
  SUBCASE("without") { table->press("r"); }
  table->wait(1);
  CHECK(table->shows("Your turn"));
  CHECK(table->shows("Zoë: 0 (their turn)"));
  table->press("r");
  table->send({ui::Event::Kind::Activate});
  table->wait(1);
  CHECK(table.record().moves.size() == 1);
  CHECK(table->shows("Farkle! Zoë · nothing scores"));
  CHECK(table->shows("Zoë rolled a farkle."));
  CHECK(table->shows("Die 6: *"));
  table->try_viewports();
  table->wait(0.5);
  CHECK(table.record().moves.size() == 2);
}

TEST_CASE("Farkle: the hint waits for the solver, and gives the coach's chances") {
  FarkleTable table({{"Zoë"}, {"Bot", "perfect"}}, "demo",
                    {{"rules", "simple"}, {"target", "1000"}});
  CHECK(table->find("Hint")->disabled);
  table->press("r");
  table->click("Hint");
  CHECK(table->shows("Working out perfect play…"));
  CHECK_FALSE(table.record().assisted);
  table->try_viewports();

  table.solve();
  Resources resources = farkle_resources();
  const farkle::Advice advice = *advise(table.state().situation(), resources);
  const farkle::Choice& best = advice.choices.front();
  CHECK(
      table->shows(concat("Best: ", describe(best), ". Win chance ", percent(best.worth, 1), ".")));
  CHECK(table->shows(explain(advice)));
  CHECK_FALSE(table->shows("Advice is not exact"));
  CHECK(table.record().assisted);
  table->try_viewports();

  // Other dice than the best get chances of their own.
  table->click("Hint: all moves");
  table->click("Keep 5, then*");
  const farkle::Advice after = *advise(table.state().situation().after({{5}, 50}), resources);
  const double banked = after.choice_of({farkle::Move::Kind::Bank}).worth;
  CHECK(table->shows(concat("Bank 50: ", percent(banked, 1), " to win")));
  table->try_viewports();
}

TEST_CASE("Farkle: alone or with more than two, the hint says that it is not exact") {
  for (const std::size_t seats : {1U, 3U}) {
    FarkleTable table(std::vector<Player>(seats, {"Zoë"}));
    CHECK(table.platform.jobs.requests().size() == (seats == 1 ? 0 : 1));
    table.solve();
    table->press("r");
    table->click("Hint");
    CHECK(table->shows("Advice is not exact"));
    CHECK(table->heard() == Mentions("This is not exact"));
    table->try_viewports();
  }
}

TEST_CASE("Farkle: house rules are chosen in New game, shown in How to play and remembered") {
  FarkleTable table({{"Zoë"}});
  table->click("New game");
  table->click("House rules: Own rules · To 1,000");
  table->click("Simple");
  table->click("Use these rules");
  table->try_viewports();
  table->click("Start");
  CHECK(table.state().rules == farkle::simple_rules);
  table->click("How to play");
  CHECK(table->shows("The first to bank 10,000 wins."));
  CHECK(table->shows("Three 1s: 1,000"));
  CHECK(table->shows("Three pairs: none"));
  table->try_viewports();

  table.reload();
  table->go("#/farkle?seed=another");
  CHECK(table.state().rules == farkle::simple_rules);
}

TEST_CASE("Farkle: six play through a last round to a result, History and a replay") {
  FarkleTable table(
      {{"Zoë"}, {std::string(40, 'W')}, {"Bo"}, {"Easy bot", "easy"}, {"Cy"}, {"Di"}});
  bool saw_last_round = false;
  for (int press = 0; press < 400 && !table->shows("Rematch"); ++press) {
    press_on_at_farkle(*table.driver);
    if (table->shows("Last round: beat *") && !std::exchange(saw_last_round, true))
      table->try_viewports();
  }
  CHECK(saw_last_round);
  const farkle::State end = table.state();
  REQUIRE(end.finished());
  CHECK(table->heard() ==
        Mentions(concat("wins with ", grouped(std::ranges::max(end.banked)), " points!")));
  const std::string last = table.record().players[end.previous_seat()].name;
  CHECK(table->shows(last + (is_farkle(end.last_rolls()) ? " rolled a farkle." : " banked *")));
  const std::vector<std::string> ranked = table->children("Ranking");
  REQUIRE(ranked.size() == 6);
  CHECK(ranked.front() == Mentions(table.record().players[end.leader].name));
  const ui::Node& verdict = *table->frame().find("ending");
  CHECK(verdict.range.most <= verdict.rect.height);
  table->try_viewports();

  table->click("More");
  table->click("Replay");
  table->settle();
  table->try_viewports();
  CHECK(table->app().history().games().size() == 1);
}

TEST_CASE("Farkle: the result leads to the review, and More to the Advisor for the same rules") {
  FarkleTable table({{"Zoë"}});
  table->click("More");
  table->click("Advisor");
  CHECK(table.platform.addresses.back() == Mentions("#/farkle-advisor?"));
  CHECK(table.platform.addresses.back() == Mentions("target=1000"));
  table->go("#/farkle?seed=demo");
  for (int press = 0; press < 200 && !table->shows("Rematch"); ++press)
    press_on_at_farkle(*table.driver);
  table->try_viewports();
  const int score = table.state().banked[0];
  table->click("Review");
  table->settle();
  CHECK(table->shows(concat("Score: ", grouped(score))));
}

TEST_CASE("Farkle: a friend reads the house rules before joining, and sees the other's farkle") {
  FakePlatform anns_phone;
  FakePlatform bens_phone;
  bens_phone.seeds_given = 1000;
  Driver ann(anns_phone, "#/friend", viewports[0]);
  Driver ben(bens_phone, "#/", viewports[0]);
  const auto send = [](Driver& from, FakePlatform& phone, std::string_view button, Driver& to) {
    from.click(button);
    from.wait(0);
    to.go(phone.files.clipboard.substr(phone.files.clipboard.find('#')));
    to.settle();
  };
  ann.click("Farkle");
  ann.click("Rules");
  ann.click("Simple");
  ann.click("Use these rules");
  ann.type("Your name", "李雷");
  ann.click("Invite");
  ann.wait(0);
  send(ann, anns_phone, "Copy link", ben);
  ben.try_viewports();
  ben.click("House rules: Simple · To 10,000");
  CHECK(ben.shows("Three 1s: 1,000"));
  ben.press("Escape");
  ben.type("Your name", "Ben");
  ben.click("Join");
  ben.settle();
  CHECK(ben.shows("Target: 10,000"));
  CHECK(bens_phone.jobs.requests().empty());

  for (int press = 0; press < 200 && !ben.shows("Send your turn"); ++press) {
    ben.press("r");
    ben.wait(1.25);
  }
  ben.try_viewports();
  send(ben, bens_phone, "Send your turn", ann);
  CHECK(ann.app().current_record()->moves == ben.app().current_record()->moves);
  CHECK(ann.shows("Ben rolled a farkle."));
  CHECK(ann.shows("Farkle! *"));
  ann.click("Roll 6 dice");
}

}  // namespace
}  // namespace chance::test
