// One id is one game, however its copies meet: in a backup, in two tabs, or after storage filled.
#include <doctest/doctest.h>

#include <algorithm>
#include <array>

#include "app/history/summary_text.hpp"
#include "app/sharing/sharing.hpp"
#include "app/yahtzee/turn_correction.hpp"
#include "base/text.hpp"
#include "formats/record_json.hpp"
#include "games/registry.hpp"
#include "support/mentions.hpp"
#include "support/playing.hpp"
#include "support/tab.hpp"

namespace chance::app {
namespace {

using test::Mentions;
using test::Tab;

void begin(Tab& tab, const Lineup& lineup) {
  REQUIRE(tab.app.games().start_game(**find_game(lineup.game), lineup));
  tab.settle();
}

void write(Tab& tab, std::string_view move) {
  REQUIRE(tab.session("pad").play(move));
  tab.settle();
}

// Ann and Bo score nothing at all.
void keep_pad_of_zeros(Tab& tab) {
  begin(tab, {"pad", {{"Ann"}, {"Bo"}}});
  while (!tab.session("pad").match().finished()) {
    write(tab, tab.session("pad").match().position().legal_moves().front());
  }
}

void rename_seat(Tab& tab, std::string_view game, int seat, const std::string& name) {
  REQUIRE(tab.session(game).rename(seat, name));
  tab.settle();
}

void reopen(Tab& tab, const std::string& id) {
  tab.app.history().fetch(id, [&](const Result<Match>& match) { tab.app.games().reopen(*match); });
  tab.settle();
}

// What a reload finds in History.
std::string results_on_reload(const Tab& tab) {
  std::string text;
  for (const Summary& game : Tab(tab.disk()).history()) {
    text += describe_result(game).sentence() + ';';
  }
  return text;
}

void check_in_every_order(std::vector<std::string> backups, std::string_view results) {
  std::ranges::sort(backups);
  do {
    Tab tab;
    for (int times = 0; times < 2; ++times) {
      for (const std::string& backup : backups) tab.import(backup);
      CHECK(results_on_reload(tab) == results);
      CHECK(tab.app.games().continuable().empty());
    }
  } while (std::ranges::next_permutation(backups).found);
}

TEST_CASE("The latest revision of a pad stands, whichever backup is imported first") {
  Tab tab;
  keep_pad_of_zeros(tab);
  std::vector backups = {tab.backup()};
  for (const char* move : {"write 1 ones 3", "write 2 twos 8"}) {
    write(tab, move);
    backups.push_back(tab.backup());
  }
  rename_seat(tab, "pad", 1, "Bob");
  backups.push_back(tab.backup());
  check_in_every_order(backups, "Bob beat Ann 8–3;");
}

TEST_CASE("Corrections of one pad on two devices both stand, and in one cell the later") {
  Tab here;
  keep_pad_of_zeros(here);
  Tab there;
  there.import(here.backup());
  reopen(there, there.history().front().id);
  write(here, "write 1 ones 3");
  write(here, "write 2 twos 2");
  there.platform.now += 3600;
  write(there, "write 2 twos 8");
  const std::vector backups = {here.backup(), there.backup()};
  check_in_every_order(backups, "Bo beat Ann 8–3;");

  here.import(backups[1]);
  CHECK(here.session("pad").match().position().scores() == std::vector{3, 8});
  CHECK(results_on_reload(here) == "Bo beat Ann 8–3;");
}

TEST_CASE("A pad that was corrected before revisions were dated is still one game") {
  const std::string backup = test::file_text("tests/records/v2/pad/backup.json");
  Tab tab;
  tab.import(backup);
  Record corrected;
  tab.app.history().fetch(tab.history().front().id,
                          [&](const Result<Match>& match) { corrected = match->record(); });
  tab.settle();
  REQUIRE(corrected.revised == 0);
  corrected.moves.emplace_back("write 1 yahtzee 0");
  for (const std::string& file : {write_record(corrected), backup}) tab.import(file);
  REQUIRE(tab.history().size() == 1);
  CHECK(tab.history().front().seats[0].score == open_record(corrected)->position().scores()[0]);
  CHECK(tab.history().front().seats[0].score < 389);
  CHECK(tab.history().front().counts());
}

TEST_CASE("A corrected turn of real dice replaces the game, and any earlier state of it") {
  Tab tab;
  begin(tab, {"yahtzee", {{"Ann"}}, {{"rolls", "final"}}, true});
  std::vector<std::string> backups;
  for (const yahtzee::Box box : variant_of(yahtzee::RuleSet::Forced).boxes) {
    REQUIRE(tab.session("yahtzee").play("dice 11224"));
    REQUIRE(tab.session("yahtzee").play(concat("score ", box_id(box))));
    if (backups.empty() || tab.session("yahtzee").match().finished())
      backups.push_back(tab.backup());
  }
  REQUIRE(results_on_reload(tab) == "Ann scored 20;");
  TurnCorrection correction(tab.session("yahtzee").match(), 0, yahtzee::Box::Ones);
  correction.take_back(0, 4);
  correction.enter(0, 1);
  REQUIRE(correction.apply(tab.session("yahtzee"), yahtzee::Box::Ones));
  tab.settle();
  backups.push_back(tab.backup());
  check_in_every_order(backups, "Ann scored 21;");
}

TEST_CASE("A rename arrives without taking back the moves made meanwhile") {
  Tab here;
  begin(here, {"war", {{"Ann"}, {"Bo"}}});
  here.play("war", 2);
  Tab there;
  there.import(here.backup());
  rename_seat(there, "war", 0, "Anna");
  here.play("war", 3);
  const std::vector<std::string> moves = here.session("war").record().moves;

  const std::array backups = {here.backup(), there.backup()};
  here.import(backups[1]);
  there.import(backups[0]);
  for (Tab* tab : {&here, &there}) {
    Tab reloaded(tab->disk());
    CHECK(reloaded.app.games().continuable().size() == 1);
    CHECK(reloaded.session("war").record().moves == moves);
    CHECK(reloaded.session("war").match().display_name(0) == "Anna");
  }
}

TEST_CASE("Tabs that write on one pad, each over the others, end with every score") {
  for (int trial = 0; trial < 20; ++trial) {
    CAPTURE(trial);
    SeedStream random(*Seed::parse("tabs"), concat(trial));
    Tab first;
    begin(first, {"pad", {{"Ann"}, {"Bo"}, {"Cy"}}});
    Tab second(first.disk());
    Tab third(first.disk());
    const std::array tabs = {&first, &second, &third};
    std::string& stored =
        first.disk()->store.values[concat("saves/", first.session("pad").record().id, ".json")];

    for (int face = 1; const char* box : {"ones", "twos", "threes", "fours"}) {
      // A browser gives each tab its own copy of storage, so none of them sees the others' write.
      const std::string before = stored;
      std::array<std::string, 3> written;
      for (std::size_t seat = 0; seat < tabs.size(); ++seat) {
        stored = before;
        write(*tabs[seat], concat("write ", seat + 1, ' ', box, ' ', face * (seat + 1)));
        written[seat] = stored;
      }
      ++face;
      stored = written[static_cast<std::size_t>(random.below(3))];
      for (int heard = random.below(3); heard > 0; --heard) {
        tabs[static_cast<std::size_t>(random.below(3))]->frame();
      }
    }
    for (int round = 0; round < 2; ++round) {
      ++first.disk()->store.writes;
      for (Tab* tab : tabs) tab->settle();
    }
    const Record kept = Tab(first.disk()).session("pad").record();
    CHECK(open_record(kept)->position().scores() == std::vector{10, 20, 30});
    CHECK(kept.moves.size() == 12);
    for (Tab* tab : tabs) CHECK(tab->session("pad").record() == kept);
  }
}

TEST_CASE("A game that was finished with storage full is not offered again") {
  Tab tab;
  tab.play("yahtzee", 30);
  const auto saves = tab.disk()->store.values;
  tab.disk()->store.full = true;
  tab.finish("yahtzee");
  const auto history = tab.history();
  REQUIRE(history.size() == 1);

  SUBCASE("its save has gone") { CHECK(Tab(tab.disk()).app.games().continuable().empty()); }
  SUBCASE("or goes as soon as the history answers") {
    tab.disk()->store.values = saves;
    Tab reloaded(tab.disk());
    reloaded.settle();
    CHECK(reloaded.app.games().continuable().empty());
    CHECK(Tab(tab.disk()).app.games().continuable().empty());
  }
  CHECK(Tab(tab.disk()).history() == history);
}

TEST_CASE("A second ending of a seeded game is practice, however it came about") {
  Tab tab;
  begin(tab, {"21", {{"Ann"}, {"Bo"}}});
  for (int move = 0; move < 6; ++move) REQUIRE(tab.session("21").play("add 3"));
  tab.settle();
  const auto saves = tab.disk()->store.values;
  REQUIRE(tab.session("21").play("add 2"));
  const Summary first = tab.history().front();

  tab.disk()->store.values = saves;
  Tab stale(tab.disk());
  for (int move = 0; move < 2; ++move) REQUIRE(stale.session("21").play("add 1"));
  const auto history = stale.history();
  REQUIRE(history.size() == 2);
  CHECK(std::ranges::count(history, first) == 1);
  CHECK(std::ranges::count_if(history, &Summary::counts) == 1);
  CHECK(stale.take_notices() == Mentions("first result stands"));
  CHECK(Tab(tab.disk()).history() == history);
}

TEST_CASE("Correcting an old pad leaves the pad in progress at its address") {
  Tab tab;
  keep_pad_of_zeros(tab);
  const std::string old = tab.history().front().id;
  begin(tab, {"pad", {{"Cy"}, {"Di"}}});
  write(tab, "write 1 sixes 24");
  const Record in_progress = tab.session("pad").record();
  reopen(tab, old);
  SUBCASE("a cell is corrected") { write(tab, "write 1 ones 3"); }
  SUBCASE("a cell is left empty") { write(tab, "clear 1 ones"); }
  CHECK(tab.app.router().route() == route_to("pad", old));

  Tab reloaded(tab.disk());
  reloaded.open("#/pad");
  CHECK(reloaded.session("pad").record() == in_progress);
  tab.app.router().arrive({"pad"}, Arrival::Revisited);
  CHECK(tab.session("pad").record() == in_progress);
}

}  // namespace
}  // namespace chance::app
