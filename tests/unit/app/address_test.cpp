// Which game an address leads to: from the menu, after a reload, and in two tabs.
#include <doctest/doctest.h>

#include "app/sharing/link_reader.hpp"
#include "app/sharing/sharing.hpp"
#include "games/registry.hpp"
#include "support/mentions.hpp"
#include "support/tab.hpp"

namespace chance::app {
namespace {

using test::Mentions;
using test::Tab;

std::unique_ptr<Tab> reload(const Tab& tab) {
  auto reloaded = std::make_unique<Tab>(tab.disk());
  reloaded->open(tab.platform.addresses.back());
  return reloaded;
}

void choose_from_menu(Tab& tab, std::string_view game) {
  tab.app.router().go({"games"});
  tab.app.router().go({std::string(game)});
  tab.settle();
}

TEST_CASE("A reload shows a finished game, and the menu or a link starts a new one") {
  for (const Rules* rules : all_games()) {
    if (rules->info.endless) continue;
    const std::string_view game = rules->info.id;
    CAPTURE(game);
    Tab tab;
    choose_from_menu(tab, game);
    tab.finish(game);
    const Record finished = tab.session(game).record();
    CHECK(reload(tab)->session(game).record() == finished);

    const Route result = tab.app.router().route();
    tab.app.router().go({"history"});
    tab.app.router().arrive(result, Arrival::Revisited);
    CHECK(tab.session(game).record() == finished);

    Tab linked(tab.disk());
    linked.open(Route{std::string(game)}.fragment());
    CHECK_FALSE(linked.session(game).begun());
    choose_from_menu(tab, game);
    CHECK_FALSE(tab.session(game).begun());
    CHECK(tab.history().size() == 1);
  }
}

TEST_CASE("The menu goes on with a game in progress, whose address stays bare") {
  Tab tab;
  choose_from_menu(tab, "war");
  tab.play("war", 3);
  const Record begun = tab.session("war").record();
  choose_from_menu(tab, "war");
  CHECK(tab.session("war").record() == begun);
  CHECK(tab.platform.addresses.back() == "#/war");
}

TEST_CASE("Yahtzee is the ordinary game, while the daily one keeps its own ways in") {
  Tab tab;
  choose_from_menu(tab, "yahtzee");
  tab.play("yahtzee", 3);
  const Record ordinary = tab.session("yahtzee").record();
  tab.open("#/daily");
  tab.play("yahtzee", 3);
  const Record daily = tab.session("yahtzee").record();
  CHECK(reload(tab)->session("yahtzee").record() == daily);

  choose_from_menu(tab, "yahtzee");
  CHECK(tab.session("yahtzee").record() == ordinary);
  CHECK(reload(tab)->session("yahtzee").record() == ordinary);
  tab.app.games().resume(daily.id);
  tab.settle();
  CHECK(reload(tab)->session("yahtzee").record() == daily);
  choose_from_menu(tab, "yahtzee");
  tab.open("#/daily");
  CHECK(tab.session("yahtzee").record() == daily);
}

TEST_CASE("Each of two tabs on different games of one kind reloads its own") {
  Tab first;
  first.open("#/yahtzee");
  first.play("yahtzee", 3);
  Tab second(first.disk());
  second.open("#/yahtzee");
  test::new_game(second, "yahtzee");
  for (Tab* playing : {&second, &first, &second}) {
    playing->play("yahtzee", 2);
    for (Tab* tab : {&first, &second}) tab->frame();
    for (Tab* tab : {&first, &second}) {
      CHECK(reload(*tab)->session("yahtzee").record() == tab->session("yahtzee").record());
    }
  }
  CHECK(first.session("yahtzee").record().id != second.session("yahtzee").record().id);

  // The other tab tidies a finished game out of the saves.
  first.finish("yahtzee");
  second.play("yahtzee", 1);
  CHECK(reload(first)->app.router().route() ==
        route_to(replay_page, first.session("yahtzee").record().id));
}

TEST_CASE("An address with another device's id says so, and opens nothing else") {
  Tab tab;
  tab.play("war", 2);
  const Record begun = tab.session("war").record();
  for (const char* address : {"#/war?id=elsewhere", "#/war?id=../x"}) {
    tab.open(address);
    CHECK(tab.app.router().route().page == replay_page);
    std::ignore = tab.app.games().viewed();
    tab.settle();
    CHECK_FALSE(tab.app.games().viewed().fault.empty());
    CHECK(tab.app.games().saved().all().size() == 1);
    CHECK(tab.session("war").record() == begun);
  }
}

TEST_CASE("An accepted challenge can be continued before its first roll") {
  Tab tab;
  CHECK(tab.app.games().play_shared(challenge_from(test::random_match("yahtzee", "friend"))));
  test::new_game(tab, "yahtzee");
  tab.settle();
  CHECK(Tab(tab.disk()).app.games().continuable().size() == 1);
}

TEST_CASE("After today's daily game is deleted, its address leads to practice") {
  Tab tab;
  tab.open("#/daily");
  const std::string id = tab.session("yahtzee").record().id;
  bool dice_seen = true;
  SUBCASE("finished") {
    tab.finish("yahtzee");
    tab.app.games().delete_finished(id);
  }
  SUBCASE("begun") {
    tab.play("yahtzee", 1);
    tab.app.games().delete_unfinished(id);
  }
  SUBCASE("unless no die was rolled") {
    tab.app.games().delete_unfinished(id);
    dice_seen = false;
  }
  tab.settle();
  tab.open("#/daily");
  const Record& opened = tab.session("yahtzee").record();
  CHECK(tab.app.router().route() == route_to("yahtzee", opened.id));
  CHECK(opened.seed == daily_seed("2026-03-01"));
  CHECK(opened.practice == dice_seen);
  CHECK(opened.daily != dice_seen);
  if (dice_seen) CHECK(tab.take_notices() == Mentions("This game is practice"));
}

TEST_CASE("Pasted text that is no link is not called a damaged one") {
  Tab tab;
  for (const char* text : {"hello", "12345678901234", "2nd try", "!!!", "https://example.org/"}) {
    tab.open(pasted_route(text).fragment());
    CHECK(std::string(tab.app.games().viewed().fault) == Mentions("is not a link to a game"));
  }
}

}  // namespace
}  // namespace chance::app
