// Games of the score pad among the others, and people by name: remembered, renamed and merged.
#include <doctest/doctest.h>

#include "app/history/standings.hpp"
#include "app/history/statistics.hpp"
#include "app/history/summary_text.hpp"
#include "app/play/game_facts.hpp"
#include "app/saving/renamer.hpp"
#include "base/text.hpp"
#include "formats/link.hpp"
#include "games/registry.hpp"
#include "support/mentions.hpp"
#include "support/playing.hpp"
#include "support/tab.hpp"

namespace chance::app {
namespace {

using test::Mentions;
using test::Tab;

void begin_pad(Tab& tab, std::vector<Player> players) {
  tab.platform.now += 60;
  REQUIRE(tab.app.games().start_game(**find_game("pad"), {"pad", std::move(players)}));
}

// The first seat wins by a point, with 1 in Ones.
void finish_pad(Tab& tab) {
  GameSession& session = tab.session("pad");
  while (!session.match().finished()) {
    REQUIRE(session.play(session.match().position().legal_moves().front()));
  }
  REQUIRE(session.play("write 1 ones 1"));
  tab.settle();
}

void keep_pad(Tab& tab, std::vector<Player> players) {
  begin_pad(tab, std::move(players));
  finish_pad(tab);
}

std::string rename_in(Tab& tab, std::string from, std::string to) {
  tab.history();
  Renamer& renamer = tab.app.renamer();
  renamer.start(std::move(from), std::move(to));
  tab.settle();
  CHECK_FALSE(renamer.busy());
  return tab.take_notices();
}

std::string results_in(Tab& tab) {
  std::string text;
  for (const Summary& game : tab.history()) text += describe_result(game).words + ';';
  return text;
}

TEST_CASE("A correction on the pad changes that one game of the history, however late it comes") {
  Tab tab;
  keep_pad(tab, {{"Ann"}, {"Bo"}});
  const Summary first = tab.history().front();
  CHECK(first.game == "yahtzee");
  CHECK(describe_marks(first) == std::vector<std::string>{"Score pad"});
  keep_pad(tab, {{"Cy"}, {"Di"}});
  REQUIRE(tab.app.games().saved().find(first.id) == nullptr);

  tab.platform.now += 86'400;
  tab.app.history().fetch(first.id,
                          [&](const Result<Match>& match) { tab.app.games().reopen(*match); });
  tab.settle();
  CHECK(tab.app.router().route().page == "pad");
  for (const char* move : {"clear 2 twos", "write 2 twos 4"}) {
    REQUIRE(tab.session("pad").play(move));
    tab.settle();
  }
  Tab reloaded(tab.disk());
  CHECK(results_in(reloaded) == "Cy beat Di;Bo beat Ann;");
  CHECK(reloaded.history().back().ended == first.ended);
}

TEST_CASE("A seed means nothing to the pad") {
  Tab tab;
  tab.open("#/pad?seed=demo");
  REQUIRE(tab.session("pad").play("write 1 ones 1"));
  tab.settle();
  Tab reloaded(tab.disk());
  reloaded.open("#/pad?seed=demo");
  CHECK(reloaded.session("pad").record().moves.size() == 1);
  CHECK_FALSE(reloaded.session("pad").record().seed);
}

TEST_CASE("A rematch passes the start on, and the device's statistics stay with one person") {
  Tab tab;
  keep_pad(tab, {{"Ann"}, {"Bo"}, {"Cy"}});
  for (int game = 0; game < 2; ++game) {
    tab.platform.now += 60;
    REQUIRE(tab.app.games().start_rematch(lineup_of(tab.session("pad").record())));
    finish_pad(tab);
  }
  CHECK(tab.session("pad").record().players == std::vector<Player>{{"Cy"}, {"Ann"}, {"Bo"}});
  CHECK(tab.app.settings().get().lineups.front().players.front().name == "Ann");
  tab.history();
  CHECK(usual_player(tab.app.history().games(), "yahtzee") == "Ann");
  CHECK(statistics_of(tab.app.history().games(), "yahtzee").wins == 1);
}

TEST_CASE("People are known from the history and the line-ups, but not by default names") {
  Tab tab;
  keep_pad(tab, {{"Ann"}, {"Player 2"}});
  keep_pad(tab, {{"Bo"}, {"ann"}});
  begin_pad(tab, {{"Cy"}, {"BO"}});
  tab.history();
  CHECK(join(known_people(tab.app.history().games(), tab.app.settings().get().lineups), ",") ==
        "Bo,ann,Cy");
}

TEST_CASE("A name is merged across the history, the saves and the line-ups") {
  Tab tab;
  keep_pad(tab, {{"Ann"}, {"Bo"}});
  keep_pad(tab, {{"Ann"}, {"Anm"}});
  keep_pad(tab, {{"Bo"}, {"anm"}});
  tab.app.history().set_points_lost(tab.history().front().id, 2.5);
  begin_pad(tab, {{"Anm"}, {"Cy"}});
  REQUIRE(tab.session("pad").play("write 1 ones 1"));
  tab.settle();

  CHECK(rename_in(tab, "Anm", "Ann") ==
        Mentions("Anm is now Ann in 1 game. Both played in 1 game, where nothing was changed."));
  Tab reloaded(tab.disk());
  CHECK(results_in(reloaded) == "Bo beat Ann;Ann beat Anm;Ann beat Bo;");
  CHECK(reloaded.history().front().hundredths_lost == 250);
  CHECK(reloaded.session("pad").match().display_name(0) == "Ann");
  CHECK(reloaded.app.settings().get().lineups.front().players.front().name == "Ann");
  Tab restored;
  restored.import(reloaded.backup());
  CHECK(results_in(restored) == results_in(reloaded));
}

TEST_CASE("Renaming takes a long history in batches, and says so if storage fails") {
  Tab tab;
  Record record = test::random_match("lottery", "any").record();
  std::vector<HistoryChange> games;
  for (int game = 0; game < 70; ++game) {
    record.id = concat("game-", game);
    games.push_back(HistoryChange::of(HistoryChange::Verb::Put, *open_record(record)));
  }
  tab.app.history().change(std::move(games));
  tab.history();
  CHECK(rename_in(tab, "Player 1", "Zoë") == Mentions("Player 1 is now Zoë in 70 games."));

  tab.disk()->archive.blocked = true;
  CHECK(rename_in(tab, "Zoë", "Zoe") == Mentions("70 games could not be read or stored"));
  CHECK(tab.history().front().seats.front().name == "Zoë");
}

// The files in tests/records/v2/pad may never change: every later release must open them.
TEST_CASE("The frozen backup, index and link of the score pad open") {
  const auto frozen = [](const char* name) {
    return test::file_text(concat("tests/records/v2/pad/", name));
  };
  Tab restored;
  restored.import(frozen("backup.json"));
  Tab indexed;
  indexed.disk()->archive.values[index_key(0)] = frozen("index.tsv");
  REQUIRE(restored.history().size() == 1);
  CHECK(restored.history() == indexed.history());
  CHECK(describe_result(restored.history().front()).sentence() == "Ann beat Bo 389–171");
  CHECK(describe_progress(restored.session("pad").match()) == "Score pad, round 2");

  const auto linked = read_link_code(trim(frozen("link.txt")), open_record);
  REQUIRE(linked);
  CHECK(linked->position().scores() == std::vector{389, 171});
}

}  // namespace
}  // namespace chance::app
