// Nothing is lost: reloads, two tabs, failing storage, damaged data and the history.
#include <doctest/doctest.h>

#include <algorithm>
#include <utility>

#include "app/history/statistics.hpp"
#include "app/sharing/sharing.hpp"
#include "base/text.hpp"
#include "formats/record_json.hpp"
#include "games/registry.hpp"
#include "support/mentions.hpp"
#include "support/tab.hpp"

namespace chance::app {
namespace {

using test::finish_games;
using test::Mentions;
using test::new_game;
using test::random_match;
using test::replaced;
using test::Tab;

std::string save_key(Tab& tab, std::string_view game) {
  return concat("saves/", tab.session(game).record().id, ".json");
}

std::vector<std::string> texts_set_aside(Tab& tab) {
  std::vector<std::string> texts;
  for (const SetAside& item : tab.app.store().set_aside())
    texts.push_back(tab.disk()->store.values[item.key]);
  return texts;
}

TEST_CASE("A reload after any move resumes the game and its draft") {
  for (const std::string_view game : {"yahtzee", "war", "lottery", "word", "21"}) {
    auto tab = std::make_unique<Tab>();
    for (int move = 0; move < 60 && !tab->session(game).match().finished(); ++move) {
      tab->session(game).set_draft(concat("kept ", move));
      tab->play(game, 1);
      const Record before = tab->session(game).record();
      tab = std::make_unique<Tab>(tab->disk());
      CHECK(tab->session(game).record() == before);
      CHECK(tab->session(game).draft() == concat("kept ", move));
    }
    CHECK(tab->take_notices() == "");
  }
}

TEST_CASE("A new game leaves the old one under Continue, unless nobody had begun it") {
  Tab tab;
  tab.play("yahtzee", 1);
  const Record old = tab.session("yahtzee").record();
  for (int again = 0; again < 3; ++again) {
    new_game(tab, "yahtzee");
    tab.frame();
  }
  CHECK(tab.disk()->store.values.size() == 3);  // the old game, the newest, and the settings

  Tab reloaded(tab.disk());
  CHECK(reloaded.session("yahtzee").record() == tab.session("yahtzee").record());
  const auto offered = reloaded.app.games().continuable();
  CHECK(offered.size() == 1);
  CHECK(offered.front().label == "Continue Yahtzee, round 1");
  reloaded.app.games().resume(offered.front().id);
  reloaded.frame();
  CHECK(reloaded.app.router().route().page == "yahtzee");
  CHECK(Tab(tab.disk()).session("yahtzee").record() == old);
}

TEST_CASE("A seed in the address starts its game once, and resumes it afterwards") {
  Tab tab;
  CHECK(tab.app.games().start_game(**find_game("yahtzee"),
                                   {"yahtzee", {{"Ann"}}, {{"rolls", "final"}}, true}));
  tab.open("#/yahtzee?seed=demo");
  CHECK(tab.session("yahtzee").match().setup().option("rolls") == "all");
  tab.play("yahtzee", 3);
  const Record seeded = tab.session("yahtzee").record();
  tab.open("#/yahtzee?seed=other");
  tab.app.router().arrive(Route::parse("#/yahtzee?seed=third"), Arrival::Revisited);
  CHECK(tab.session("yahtzee").record().seed == *Seed::parse("other"));

  Tab reloaded(tab.disk());
  reloaded.open("#/yahtzee?seed=demo");
  CHECK(reloaded.session("yahtzee").record() == seeded);
  reloaded.finish("yahtzee");
  CHECK(reloaded.platform.addresses.back() == "#/yahtzee?id=" + seeded.id);
  CHECK_FALSE(reloaded.history().front().may_set_best());
}

TEST_CASE("A game that ends just before a crash still reaches the history") {
  Tab crashed;
  crashed.play("21", 99);
  CHECK(crashed.disk()->archive.values.empty());
  CHECK(Tab(crashed.disk()).history().size() == 1);
}

TEST_CASE("Start-up reads nothing of the history, and finished games leave the saves") {
  Tab tab;
  finish_games(tab, "21", 20);
  CHECK(tab.disk()->store.values.size() == 3);  // the last game, the settings and the stamp
  tab.disk()->archive.reads = 0;
  Tab reloaded(tab.disk());
  reloaded.settle();
  CHECK(tab.disk()->archive.reads == 0);
  CHECK(reloaded.history().size() == 20);
}

TEST_CASE("A deleted game stays deleted") {
  Tab tab;
  finish_games(tab, "21", 2);
  tab.play("war", 1);
  for (const Summary& summary : tab.history()) tab.app.games().delete_finished(summary.id);
  tab.app.games().delete_unfinished(tab.app.games().continuable().front().id);
  tab.settle();
  Tab reloaded(tab.disk());
  CHECK(reloaded.history().empty());
  CHECK(reloaded.app.games().continuable().empty());
}

TEST_CASE("Deleting the entry of a game that was undone leaves the game") {
  Tab tab;
  tab.finish("21");
  tab.session("21").undo();
  tab.app.games().delete_finished(tab.history().front().id);
  CHECK(tab.history().empty());
  CHECK(tab.app.games().continuable().size() == 1);
}

TEST_CASE("A stale tab catches up and says so, and never overwrites a move") {
  Tab first;
  first.play("war", 2);
  Tab second(first.disk());
  second.session("war");
  SUBCASE("when it hears of the change") { second.platform.storage.hears_other_tabs = true; }
  SUBCASE("when it finds out by writing") {
    second.platform.storage.hears_other_tabs = false;
    test::make_any_move(second.session("war"));
  }
  first.play("war", 5);
  second.frame();
  CHECK(second.session("war").record() == first.session("war").record());
  CHECK(Tab(first.disk()).session("war").record() == first.session("war").record());
  CHECK(second.take_notices() == Mentions("another tab"));
  first.frame();
  CHECK(first.take_notices() == "");
}

TEST_CASE("A stale tab cannot bring back a game that was finished elsewhere") {
  Tab first;
  first.play("21", 1);
  Tab second(first.disk());
  second.platform.storage.hears_other_tabs = false;
  second.session("21");
  first.finish("21");
  const auto history = first.history();
  new_game(first, "21");
  first.settle();

  second.play("21", 1);
  second.settle();
  CHECK(second.take_notices() == Mentions("finished or deleted in another tab"));
  CHECK(Tab(first.disk()).history() == history);
  CHECK(Tab(first.disk()).app.games().continuable().empty());
}

TEST_CASE("An untouched game that another tab played out becomes a game of its own") {
  Tab idle;
  idle.session("yahtzee");
  idle.frame();
  Tab busy(idle.disk());
  busy.finish("yahtzee");
  const Record played = busy.session("yahtzee").record();
  const Summary entry = busy.history().front();
  new_game(busy, "yahtzee");
  busy.settle();

  idle.frame();
  CHECK(idle.session("yahtzee").record().seed != played.seed);
  idle.finish("yahtzee");
  const auto history = Tab(idle.disk()).history();
  CHECK(history.size() == 2);
  CHECK(std::count(history.begin(), history.end(), entry) == 1);
}

TEST_CASE("Moves that storage had no room for survive whatever another tab does to their game") {
  Tab first;
  first.play("yahtzee", 1);
  const std::string id = first.session("yahtzee").record().id;
  first.disk()->store.full = true;
  first.play("yahtzee", 9);
  const auto moves = first.session("yahtzee").record().moves;
  first.disk()->store.full = false;

  Tab second(first.disk());
  SUBCASE("opening it") { second.app.games().resume(id); }
  SUBCASE("deleting it") { second.app.games().delete_unfinished(id); }
  second.frame();
  first.frame();
  CHECK(first.session("yahtzee").record().moves == moves);
  Tab reloaded(first.disk());
  reloaded.app.games().resume(first.session("yahtzee").record().id);
  CHECK(reloaded.session("yahtzee").record().moves == moves);
}

TEST_CASE("Two tabs that write one shard at once both keep their games") {
  Tab first;
  Tab second(first.disk());
  CHECK(second.history().empty());
  std::vector<Match> games;
  for (int seed = 0; games.size() < 2; ++seed) {
    Match match = random_match("21", concat(seed));
    if (shard_of(match.record().id) == 0) games.push_back(std::move(match));
  }
  first.app.history().change({HistoryChange::of(HistoryChange::Verb::Put, games[0])});
  second.app.history().change({HistoryChange::of(HistoryChange::Verb::Put, games[1])});
  while (!first.platform.waiting.empty() || !second.platform.waiting.empty()) {
    for (Tab* tab : {&first, &second}) {
      for (const auto& answer : std::exchange(tab->platform.waiting, {})) answer();
    }
  }
  CHECK(first.history().size() == 2);
  first.finish("lottery");
  CHECK(second.history().size() == 3);
}

TEST_CASE(
    "With storage blocked or full, play goes on, the player is told once, and nothing is lost") {
  for (const bool blocked : {true, false}) {
    Tab tab;
    for (auto* area : {&tab.disk()->store, &tab.disk()->archive})
      (blocked ? area->blocked : area->full) = true;
    tab.play("yahtzee", 3);
    CHECK(tab.take_notices() == Mentions(blocked ? "Storage is blocked" : "Storage is full"));
    finish_games(tab, "21", 2);
    CHECK(tab.history().size() == 2);
    CHECK(tab.take_notices() == "");
    CHECK(Tab().import(tab.backup()) == "Imported 3 games.");

    tab.disk()->store = tab.disk()->archive = {};
    tab.play("war", 1);
    tab.settle();
    CHECK(tab.app.store().trouble().empty());
    Tab reloaded(tab.disk());
    CHECK(reloaded.session("yahtzee").record() == tab.session("yahtzee").record());
    CHECK(reloaded.history().size() == 2);
  }
}

TEST_CASE("While only the history is blocked, finished games wait among the saves") {
  Tab tab;
  tab.disk()->archive.blocked = true;
  finish_games(tab, "21", 3);
  CHECK(tab.take_notices() == Mentions("the history cannot be changed"));
  CHECK(Tab(tab.disk()).history().size() == 3);
  tab.disk()->archive.blocked = false;
  Tab(tab.disk()).settle();
  tab.disk()->store = {};
  CHECK(Tab(tab.disk()).history().size() == 3);
}

TEST_CASE("Damaged and newer data is set aside intact, and the rest opens") {
  Tab tab;
  for (const char* game : {"yahtzee", "war", "word"}) tab.play(game, 2);
  auto& stored = tab.disk()->store.values;
  const std::string cut = stored[save_key(tab, "war")].substr(0, 90);
  const std::string newer =
      replaced(stored[save_key(tab, "word")], "\"version\":1", "\"version\":2");
  stored[save_key(tab, "war")] = cut;
  stored[save_key(tab, "word")] = newer;
  stored["settings.json"] = "\xff";

  SUBCASE("if there is room") {
    Tab reloaded(tab.disk());
    const std::string notices = reloaded.take_notices();
    for (const char* cause : {"cut short", "newer release", "not UTF-8"})
      CHECK(notices == Mentions(cause));
    CHECK(reloaded.app.games().continuable().size() == 1);
    const auto aside = texts_set_aside(reloaded);
    for (const std::string& text : {cut, newer, std::string("\xff")}) {
      CHECK(std::count(aside.begin(), aside.end(), text) == 1);
    }
    CHECK(Tab(tab.disk()).take_notices().empty());
  }
  SUBCASE("and otherwise left where it is") {
    tab.disk()->store.full = true;
    const auto before = stored;
    Tab reloaded(tab.disk());
    reloaded.app.settings().set({.sound = true});
    CHECK(reloaded.app.settings().get().sound);
    CHECK(stored == before);
  }
}

TEST_CASE("A damaged or missing index is rebuilt, and a damaged record set aside") {
  Tab tab;
  finish_games(tab, "21", 30);
  new_game(tab, "21");
  auto history = tab.history();
  auto& stored = tab.disk()->archive.values;
  for (std::size_t shard = 0; shard < shard_count; ++shard) {
    std::string& index = stored[index_key(shard)];
    index = shard % 2 == 0 ? "" : index.substr(0, index.rfind('\n', index.size() - 2) + 1);
  }
  CHECK(Tab(tab.disk()).history() == history);

  const std::string id = history.back().id;
  const std::string illegal = replaced(stored[record_key(id)], "add ", "add 9");
  stored[record_key(id)] = illegal;
  Tab reloaded(tab.disk());
  reloaded.open(route_to(replay_page, id).fragment());
  reloaded.app.games().viewed();
  reloaded.settle();
  CHECK(std::string(reloaded.app.games().viewed().fault) == Mentions("is not legal"));
  const auto aside = texts_set_aside(reloaded);
  CHECK(std::count(aside.begin(), aside.end(), illegal) == 1);
  history.pop_back();
  CHECK(reloaded.history() == history);
}

TEST_CASE("Settings and names are remembered, and follow another tab") {
  Tab tab;
  Tab other(tab.disk());
  tab.app.settings().set({.speed = Speed::Fast, .four_colour_deck = true, .live_coach = true});
  CHECK(tab.app.games().start_game(**find_game("war"),
                                   {"war", {{"Łukasz"}, {"李雷"}}, {{"down", "1"}}}));
  CHECK(Tab(tab.disk()).app.settings().get() == tab.app.settings().get());
  other.frame();
  CHECK(other.app.settings().get() == tab.app.settings().get());
}

TEST_CASE("Assisted games and supplied seeds set no best, and a win with help is not counted") {
  const auto game = [](const char* marks, int score, int bots_score) {
    return Summary{"id",  "yahtzee", 0,
                   marks, {},        {{"Bot", true, bots_score}, {"Ann", false, score}}};
  };
  const std::vector<Summary> games = {game("", 200, 100),  game("a", 400, 100), game("s", 300, 100),
                                      game("u", 500, 100), game("r", 250, 100), game("", 150, 150)};
  std::vector<const Summary*> list(games.size());
  std::transform(games.begin(), games.end(), list.begin(), [](const Summary& one) { return &one; });
  const People people(list, {});
  const Statistics statistics = statistics_of(people, "yahtzee");
  CHECK(statistics.played == 6);
  CHECK(statistics.contests == 4);
  CHECK(statistics.wins == 3);
  CHECK(statistics.longest_streak == 2);
  CHECK(statistics.best == &games[4]);
  CHECK(statistics.mean_score == 300);
  CHECK(statistics_of(people, "war").played == 0);
  CHECK(*read_index(write_index(games)) == games);
}

}  // namespace
}  // namespace chance::app
