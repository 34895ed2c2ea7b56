// Games of the score pad among the others, and people by name: remembered, renamed and merged.
#include <doctest/doctest.h>

#include "app/history/people_actions.hpp"
#include "app/history/standings.hpp"
#include "app/history/statistics.hpp"
#include "app/history/summary_text.hpp"
#include "app/play/game_facts.hpp"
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

const People& people_at(Tab& tab) {
  tab.history();
  return tab.app.history().people();
}

void answer(Tab& tab, const Action& action) {
  tab.history();
  tab.app.end_frame(action);
  tab.settle();
}

std::string results_in(Tab& tab) {
  std::string text;
  for (const Summary* game : people_at(tab).games()) text += describe_result(*game).words + ';';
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

TEST_CASE("A rematch passes the start on, and your statistics stay with you") {
  Tab tab;
  keep_pad(tab, {{"Ann"}, {"Bo"}, {"Cy"}});
  for (int game = 0; game < 2; ++game) {
    tab.platform.now += 60;
    REQUIRE(tab.app.games().start_rematch(lineup_of(tab.session("pad").record())));
    finish_pad(tab);
  }
  CHECK(tab.session("pad").record().players == std::vector<Player>{{"Cy"}, {"Ann"}, {"Bo"}});
  CHECK(tab.app.settings().get().lineups.front().players.front().name == "Ann");
  answer(tab, choose_you("Ann"));
  CHECK(statistics_of(people_at(tab), "yahtzee").wins == 1);
}

TEST_CASE("People are known from the history and the line-ups, but not by default names") {
  Tab tab;
  keep_pad(tab, {{"Ann"}, {"Player 2"}});
  keep_pad(tab, {{"Bo"}, {"ann"}});
  begin_pad(tab, {{"Cy"}, {"BO"}});
  tab.history();
  CHECK(join(known_people(tab.app.history().people(), tab.app.settings().get().lineups), ",") ==
        "Bo,ann,Cy");
}

TEST_CASE("You are the only person here, or whoever is chosen, and never whoever plays most") {
  Tab tab;
  CHECK_FALSE(people_at(tab).must_ask_who());
  keep_pad(tab, {{"Ann"}});
  keep_pad(tab, {{"ANN"}});
  CHECK(people_at(tab).you() == "ANN");
  CHECK_FALSE(people_at(tab).must_ask_who());

  keep_pad(tab, {{"Bo"}, {"Ann"}});
  CHECK(people_at(tab).must_ask_who());
  CHECK(statistics_of(people_at(tab), "yahtzee").played == 0);
  for (const auto& [name, games] : {std::pair("Bo", 1), std::pair("ann", 3), std::pair("", 0)}) {
    answer(tab, choose_you(name));
    Tab reloaded(tab.disk());
    CHECK_FALSE(people_at(reloaded).must_ask_who());
    CHECK(statistics_of(people_at(reloaded), "yahtzee").played == games);
    CHECK(std::ssize(your_scores(people_at(reloaded), "yahtzee")) == games);
  }
}

TEST_CASE("A merge changes no record, travels in a backup, and is undone for good") {
  Tab tab;
  keep_pad(tab, {{"Ann"}, {"Bo"}});
  keep_pad(tab, {{"Ann"}, {"Anm"}});
  keep_pad(tab, {{"Bo"}, {"Anm"}});
  const std::string apart = results_in(tab);
  const auto records = tab.disk()->archive.values;
  answer(tab, rename_person("Anm", "Ann"));
  answer(tab, choose_you("Ann"));
  CHECK(results_in(tab) == "Bo beat Ann;Ann beat Anm;Ann beat Bo;");
  CHECK(tab.disk()->archive.values == records);
  CHECK(tab.app.settings().get().lineups.front().players.back().name == "Ann");
  CHECK(join(known_people(people_at(tab), {}), ",") == "Bo,Ann");

  const std::string merged = tab.backup();
  Tab restored;
  restored.import(merged);
  CHECK(results_in(restored) == results_in(tab));
  CHECK(people_at(restored).you() == "Ann");

  answer(restored, undo_links(people_at(restored).links_to("Ann")));
  answer(restored, choose_you("Bo"));
  restored.import(merged);
  CHECK(results_in(restored) == apart);
  CHECK(people_at(restored).you() == "Bo");
  tab.import(restored.backup());
  CHECK(results_in(tab) == apart);
}

TEST_CASE("A new name can be changed back or undone, and you keep your games") {
  Tab tab;
  keep_pad(tab, {{"Ann"}, {"Bo"}});
  answer(tab, rename_person("Ann", "Anna"));
  answer(tab, choose_you("Anna"));
  CHECK(results_in(tab) == "Anna beat Bo;");
  SUBCASE("changed back") { answer(tab, rename_person("Anna", "Ann")); }
  SUBCASE("undone") { answer(tab, undo_links(people_at(tab).links_to("Anna"))); }
  CHECK(results_in(tab) == "Ann beat Bo;");
  CHECK(people_at(tab).you() == "Ann");
  CHECK(tab.app.settings().get().lineups.front().players.front().name == "Ann");
}

TEST_CASE("Two people of one name are told apart game by game") {
  Tab tab;
  keep_pad(tab, {{"Sam"}, {"Ann"}});
  keep_pad(tab, {{"sam"}, {"Bo"}});
  keep_pad(tab, {{"Sam"}, {"Cy"}});
  answer(tab, hand_over("Sam", {tab.history()[1].id}, "Sam B"));
  Tab reloaded(tab.disk());
  CHECK(results_in(reloaded) == "Sam beat Cy;Sam B beat Bo;Sam beat Ann;");
  answer(reloaded, undo_links(people_at(reloaded).links_to("Sam B")));
  CHECK(results_in(reloaded) == "Sam beat Cy;Sam beat Bo;Sam beat Ann;");
}

TEST_CASE("What two tabs say about people at once all stands, even in a circle") {
  Tab tab;
  keep_pad(tab, {{"Ann"}, {"Bo"}});
  keep_pad(tab, {{"Anm"}, {"Bob"}});
  Tab other(tab.disk());
  answer(tab, rename_person("Anm", "Ann"));
  answer(tab, rename_person("Bob", "Bo"));
  other.platform.now = tab.platform.now + 60;
  rename_person("Bo", "Bob")(other.app);
  tab.frame();
  CHECK(results_in(tab) == "Ann beat Bob;Ann beat Bob;");
  CHECK(results_in(other) == results_in(tab));
}

TEST_CASE("A namesake with the longest of names can be chosen, and a bad link is refused") {
  const std::string longest(limits::name_characters, 'W');
  Tab tab;
  keep_pad(tab, {{longest}, {longest}});
  answer(tab, choose_you(longest + " 2"));
  answer(tab, rename_person(longest + " 1", "Bo"));
  Tab reloaded(tab.disk());
  CHECK(people_at(reloaded).you() == longest + " 2");
  CHECK(Tab().import(test::replaced(tab.backup(), R"("person":"Bo")", R"("person":"")")) ==
        Mentions("A name cannot be empty."));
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
