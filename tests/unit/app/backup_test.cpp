// Exporting and importing records and backups.
#include <doctest/doctest.h>

#include <nlohmann/json.hpp>
#include <utility>

#include "base/text.hpp"
#include "formats/record_json.hpp"
#include "support/mentions.hpp"
#include "support/tab.hpp"

namespace chance::app {
namespace {

using test::finish_games;
using test::Mentions;
using test::random_match;
using test::replaced;
using test::Tab;

TEST_CASE("A backup restores everything, in any layout, and twice adds nothing") {
  Tab tab;
  tab.app.settings().set({.sound = true});
  finish_games(tab, "21", 5);
  tab.play("yahtzee", 4);
  tab.session("yahtzee").set_draft("kept");
  tab.frame();
  const std::string backup = tab.backup();

  std::string utf16 = "\xFF\xFE";
  for (const char byte : write_json(*parse_json(backup), JsonStyle::Indented)) {
    utf16 += byte == '\n' ? std::string("\r\0\n\0", 4) : std::string{byte, '\0'};
  }
  for (const std::string& bytes : {backup, utf16}) {
    Tab other;
    CHECK(other.import(bytes) == "Imported 6 games.");
    other.app.importer().answer_settings(true);
    CHECK(other.import(bytes) == "Imported 0 games. 6 were here already.");
    CHECK(other.app.importer().settings_question() == "");
    Tab reloaded(other.disk());
    CHECK(reloaded.history() == tab.history());
    CHECK(reloaded.app.settings().get() == tab.app.settings().get());
    CHECK(reloaded.session("yahtzee").record() == tab.session("yahtzee").record());
    CHECK(reloaded.session("yahtzee").draft() == "kept");
  }
}

TEST_CASE("Much history with no recent backup brings one reminder, between games") {
  constexpr double day = 24 * 60 * 60;
  Tab tab;
  const auto told_at_menu = [](Tab& visitor) {
    visitor.take_notices();
    visitor.open("#/games");
    const std::string told = visitor.take_notices();
    visitor.open("#/21");
    return told;
  };
  finish_games(tab, "21", 24);
  CHECK(told_at_menu(tab).empty());
  finish_games(tab, "21", 1);
  CHECK(tab.take_notices().empty());
  CHECK(told_at_menu(tab) == Mentions("25 games here and no recent backup"));
  tab.platform.now += 400 * day;
  Tab reloaded(tab.disk());
  CHECK(told_at_menu(tab).empty());
  CHECK(told_at_menu(reloaded).empty());

  tab.backup();
  SUBCASE("an old backup that holds every game is enough") {
    tab.platform.now += 400 * day;
    CHECK(told_at_menu(tab).empty());
  }
  SUBCASE("a backup is recent for thirty days") {
    tab.platform.now += 29 * day;
    finish_games(tab, "21", 25);
    CHECK(told_at_menu(tab).empty());
    tab.platform.now += 2 * day;
    CHECK(told_at_menu(tab) == Mentions("50 games here"));
  }
}

TEST_CASE("A backup brings its progress, and its settings only if they are wanted") {
  Tab source;
  source.app.settings().set({.live_coach = true, .puzzles = {{"forced 8191 0 0 11666 2", 1}}});
  source.open("#/daily");
  source.finish("yahtzee");

  Tab tab;
  tab.app.settings().set({.plain_view = true});
  tab.import(source.backup());
  CHECK(tab.app.importer().settings_question() == "Plain view goes off. Live coach goes on.");
  CHECK_FALSE(tab.app.settings().get().live_coach);
  bool wanted = true;
  SUBCASE("yes") {}
  SUBCASE("no") { wanted = false; }
  tab.app.importer().answer_settings(wanted);
  CHECK(tab.app.importer().settings_question() == "");

  const Settings kept = Tab(tab.disk()).app.settings().get();
  CHECK(kept.live_coach == wanted);
  CHECK(kept.plain_view != wanted);
  CHECK(kept.puzzles == source.app.settings().get().puzzles);
  CHECK(kept.daily_on("2026-03-01") != nullptr);
}

TEST_CASE("A game that was finished and then undone is restored as both, and only once") {
  Tab tab;
  tab.finish("21");
  tab.session("21").undo();
  tab.frame();
  const std::string backup = tab.backup();
  Tab other;
  CHECK(other.import(backup) == Mentions("Imported 2 games"));
  CHECK(other.import(backup) == Mentions("Imported 0 games"));
  CHECK(other.session("21").record() == tab.session("21").record());
  CHECK(other.history() == tab.history());
}

TEST_CASE("An imported game can be saved again however often it had been written") {
  Tab tab;
  const Record record = random_match("yahtzee", "a", 4).record();
  tab.import(write_save(record, {.writes = std::int64_t{1} << 50}));
  CHECK(Tab(tab.disk()).session("yahtzee").record() == record);
}

TEST_CASE("An import reports what was really stored, and says to keep the file") {
  Tab source;
  source.app.settings().set({.dailies = {{"2026-02-01", "an-id"}}});
  finish_games(source, "21", 2);
  for (int game = 0; game < 8; ++game) {
    test::new_game(source, "war");
    source.play("war", 1);
  }
  const std::string backup = source.backup();

  Tab tab;
  SUBCASE("when the saves run out of room") {
    tab.disk()->store.most_keys = 6;
    for (int tries = 0; tries < 2; ++tries) {
      CHECK(tab.import(backup) ==
            Mentions("Storage is full. Only 7 of 10 games could be stored. Keep the file."));
    }
    Tab reloaded(tab.disk());
    CHECK(reloaded.app.games().continuable().size() + reloaded.history().size() == 7);
  }
  SUBCASE("when only the history is blocked") {
    tab.disk()->archive.blocked = true;
    CHECK(tab.import(backup) == Mentions("Storage is blocked. Only 8 of 10 games"));
  }
  SUBCASE("when everything is") {
    tab.disk()->store.blocked = tab.disk()->archive.blocked = true;
    CHECK(tab.import(backup) ==
          Mentions("None of the 10 games was stored. The settings were not stored."));
  }
  tab.disk()->store.most_keys = SIZE_MAX;
  tab.disk()->store.blocked = tab.disk()->archive.blocked = false;
  CHECK(tab.import(backup) == Mentions("Imported"));
  Tab reloaded(tab.disk());
  CHECK(reloaded.app.games().continuable().size() == 8);
  CHECK(reloaded.history().size() == 2);
  CHECK(reloaded.app.settings().get().dailies.size() == 1);
}

TEST_CASE("A lone record that blocked storage did not take is not called imported") {
  Tab tab;
  tab.disk()->store.blocked = true;
  const std::string told = tab.import(write_record(random_match("war", "a", 4).record()));
  CHECK(told == Mentions("The game was not stored. Keep the file."));
  CHECK(told.find("Imported") == std::string::npos);
}

TEST_CASE("A backup over the limit is split into files that each import") {
  Tab tab;
  finish_games(tab, "21", 12);
  tab.app.exporter().start(tab.app.settings().get(), 2000);
  tab.settle();
  CHECK(tab.platform.files.saved.size() > 2);
  CHECK(tab.platform.files.saved[1].name == "game-of-chance-backup-2026-03-01-part-2.json");
  Tab other;
  for (const auto& file : tab.platform.files.saved) {
    CHECK(file.content.size() <= 2000);
    other.import(file.content);
  }
  CHECK(other.history() == tab.history());
}

TEST_CASE("A file with one fault changes nothing, and the fault is named") {
  Tab tab;
  tab.app.settings().set({.sound = true});
  finish_games(tab, "21", 3);
  const std::string backup = tab.backup();
  std::string crowd;
  for (int game = 0; game <= 1000; ++game) {
    crowd +=
        R"(,{"format":"game-of-chance","version":1,"game":"yahtzee","players":[{"name":"A"}],"moves":[]})";
  }
  const std::vector<std::pair<std::string, const char*>> faults = {
      {replaced(backup, "add ", "add 9"), "Game 3 of the backup has a fault. Move"},
      {replaced(backup, "\"21\"", "\"poker\""), "\"poker\""},
      {replaced(backup, "\"sound\":true", "\"sound\":1"), "\"sound\" must be true or false"},
      {replaced(backup, "backup\",\"version\":1", "backup\",\"version\":7"), "version 7"},
      {backup.substr(0, backup.size() - 40), "cut short"},
      {write_record(random_match("roll", "demo", 2).record()), "belongs to the table"},
      {replaced(backup, "]}", crowd + "]}"), "at most 1,000 unfinished games"},
      {"", "empty"}};
  for (const auto& [bytes, cause] : faults) {
    Tab other;
    CHECK(other.import(bytes) == Mentions(cause));
    CHECK(other.disk()->store.values.empty());
    CHECK(other.disk()->archive.values.empty());
  }
}

TEST_CASE(
    "An imported record goes on from an earlier copy, and one that went another way is kept too") {
  Tab tab;
  const auto import = [&tab](const Record& record) { return tab.import(write_record(record)); };
  CHECK(import(random_match("yahtzee", "a", 4).record()) == "Imported 1 game.");
  CHECK(import(random_match("yahtzee", "a", 9).record()) == "Imported 1 game.");
  CHECK(import(random_match("yahtzee", "a", 4).record()) ==
        "Imported 0 games. 1 was here already.");
  CHECK(tab.app.games().continuable().size() == 1);

  Record fork = random_match("yahtzee", "a", 1).record();
  fork.moves.emplace_back("score yahtzee");
  Record anonymous = random_match("yahtzee", "b").record();
  anonymous.id.clear();
  for (int times = 0; times < 2; ++times) {
    for (const Record& record : {fork, anonymous, random_match("yahtzee", "a").record()})
      import(record);
    tab.platform.now += 100;
    CHECK(tab.app.games().continuable().size() == 1);
    CHECK(tab.history().size() == 2);
  }
}

TEST_CASE("A game that was finished here and went another way elsewhere is kept both ways") {
  const auto game_of_21 = [](std::initializer_list<int> steps) {
    Record record = random_match("21", "a", 1).record();
    for (const int step : steps) record.moves.push_back(concat("add ", step));
    return write_record(record);
  };
  const std::string here = game_of_21({3, 3, 3, 3, 3, 3, 2});
  const std::string same_winner = game_of_21({2, 3, 3, 3, 3, 3, 3});
  const std::string unfinished = game_of_21({1});
  const std::string earlier = game_of_21({3});

  Tab tab;
  for (const std::string& file : {here, same_winner, unfinished}) {
    CHECK(tab.import(file) == "Imported 1 game.");
  }
  tab.platform.now += 100;
  for (const std::string& file : {here, same_winner, unfinished, earlier}) {
    CHECK(tab.import(file) == "Imported 0 games. 1 was here already.");
  }
  CHECK(tab.history().size() == 2);
  CHECK(tab.app.games().continuable().size() == 1);
}

}  // namespace
}  // namespace chance::app
