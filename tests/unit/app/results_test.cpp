// A result stands, and counts for whoever earned it.
#include <doctest/doctest.h>

#include <algorithm>

#include "app/history/statistics.hpp"
#include "app/history/summary_text.hpp"
#include "app/sharing/sharing.hpp"
#include "base/text.hpp"
#include "formats/link.hpp"
#include "formats/record_json.hpp"
#include "games/registry.hpp"
#include "support/mentions.hpp"
#include "support/tab.hpp"

namespace chance::app {
namespace {

using test::Mentions;
using test::Tab;
using Mark = Summary::Mark;

Statistics statistics_in(Tab& tab, std::string_view game) {
  tab.history();
  return statistics_of(tab.app.history().people(), game);
}

bool lists(const std::vector<Summary>& history, const Summary& entry) {
  return std::ranges::count(history, entry) == 1;
}

void play_on(GameSession& session, const std::vector<std::string>& moves) {
  while (session.record().moves.size() < moves.size()) {
    REQUIRE(session.play(moves[session.record().moves.size()]));
  }
}

TEST_CASE("A finished daily game is final, and another go at its dice is practice") {
  Tab tab;
  tab.open("#/daily");
  tab.finish("yahtzee");
  const Summary first = tab.history().front();
  tab.open("#/daily");
  CHECK_FALSE(tab.session("yahtzee").can_undo());
  tab.open("#/yahtzee?seed=daily-2026-03-01");
  CHECK(tab.session("yahtzee").record().players.size() == 1);
  tab.platform.now += 60;
  tab.finish("yahtzee");
  CHECK(daily_result(tab.session("yahtzee").match(), tab.platform.files) == Mentions("(practice)"));

  Tab reloaded(tab.disk());
  const auto history = reloaded.history();
  REQUIRE(history.size() == 2);
  CHECK(describe_marks(history.front()) == std::vector<std::string>{"Practice"});
  CHECK(history.back() == first);
  CHECK(statistics_in(reloaded, "yahtzee").played == 1);
  CHECK(your_scores(reloaded.app.history().people(), "yahtzee") ==
        std::vector{first.player()->score});
  reloaded.open("#/daily");
  CHECK(reloaded.app.router().route() == route_to(replay_page, first.id));
}

TEST_CASE("Losing the lottery, undoing and calling the flip just seen is still a loss") {
  Tab tab;
  SUBCASE("once the history has the loss") {}
  SUBCASE("while the history is out of reach") { tab.disk()->archive.blocked = true; }
  CHECK(tab.session("lottery").play("call 99"));
  const std::size_t flips = tab.session("lottery").record().moves.size() - 1;
  tab.settle();
  CHECK(tab.session("lottery").match().undo_assists());
  tab.session("lottery").undo();
  CHECK(tab.session("lottery").play(concat("call ", flips)));
  CHECK(tab.session("lottery").match().position().scores() == std::vector{1});
  tab.settle();

  tab.disk()->archive.blocked = false;
  Tab reloaded(tab.disk());
  const Statistics statistics = statistics_in(reloaded, "lottery");
  CHECK(reloaded.history().size() == 2);
  CHECK(statistics.played == 1);
  CHECK(statistics.contests == 1);
  CHECK(statistics.wins == 0);
}

TEST_CASE("In every game, the first result outlasts any undoing") {
  for (const Rules* rules : all_games()) {
    if (rules->info.endless || rules->info.only_keeps_score) continue;
    const std::string_view game = rules->info.id;
    CAPTURE(game);
    Tab tab;
    tab.finish(game);
    const Summary first = tab.history().front();
    for (int undone = 0; undone < 4; ++undone) tab.session(game).undo();
    tab.frame();
    tab.finish(game);
    CHECK(lists(tab.history(), first));
    CHECK(statistics_in(tab, game).played == 1);
  }
}

TEST_CASE("Undoing the last box and scoring it again costs nothing, even across a reload") {
  Tab tab;
  tab.finish("yahtzee");
  const Record finished = tab.session("yahtzee").record();
  const auto history = tab.history();
  CHECK_FALSE(tab.session("yahtzee").match().undo_assists());
  tab.session("yahtzee").undo();
  tab.settle();

  Tab reloaded(tab.disk());
  reloaded.platform.now += 60;
  play_on(reloaded.session("yahtzee"), finished.moves);
  reloaded.settle();
  CHECK(reloaded.session("yahtzee").record() == finished);
  CHECK(reloaded.history() == history);
  CHECK(reloaded.take_notices() == "");
}

TEST_CASE("Another ending, or a hint towards one, is practice") {
  Tab tab;
  CHECK(tab.app.games().start_game(**find_game("21"), {"21", {{"Ann"}, {"Bea"}}}));
  for (const int step : {3, 3, 3, 3, 3, 3, 2}) CHECK(tab.session("21").play(concat("add ", step)));
  const Summary first = tab.history().front();
  tab.session("21").undo();
  tab.frame();
  CHECK_FALSE(tab.session("21").record().practice);

  SUBCASE("another move") { CHECK(tab.session("21").play("add 1")); }
  SUBCASE("a hint") { tab.session("21").mark_assisted(); }
  tab.frame();
  CHECK(tab.session("21").record().practice);
  CHECK(tab.take_notices() == Mentions("first result stands"));
  tab.finish("21");
  CHECK(tab.history().size() == 2);
  CHECK(lists(tab.history(), first));
}

TEST_CASE("With real dice, an undo after the end corrects the result") {
  Tab tab;
  CHECK(tab.app.games().start_game(**find_game("yahtzee"), {"yahtzee", {{"Ann"}}, {}, true}));
  const auto score_the_rest = [&tab](const char* dice) {
    GameSession& session = tab.session("yahtzee");
    while (session.play(dice)) {
      const auto legal = session.match().position().legal_moves();
      const auto scores = [](const std::string& move) { return move.starts_with("score"); };
      REQUIRE(session.play(*std::ranges::find_if(legal, scores)));
    }
    return tab.history();
  };
  const int mistaken = score_the_rest("dice 11223").front().player()->score;
  tab.session("yahtzee").undo();
  tab.session("yahtzee").undo();
  const auto history = score_the_rest("dice 66554");
  REQUIRE(history.size() == 1);
  CHECK(history.front().player()->score == mistaken + 17);
  CHECK(history.front().may_set_best());
}

TEST_CASE("Moves that are said to have been taken back must finish the game") {
  Record record = test::random_match("21", "a", 2).record();
  record.taken_back = {"add 1"};
  CHECK(open_record(record).error().message == Mentions("taken back"));
}

TEST_CASE("A lone record is not counted as yours, but a backup is") {
  Tab owner;
  owner.finish("yahtzee");
  const int best = statistics_in(owner, "yahtzee").best->player()->score;
  const std::string record = write_record(owner.session("yahtzee").record());
  CHECK(owner.import(record) == Mentions("here already"));
  CHECK(statistics_in(owner, "yahtzee").played == 1);

  Tab other;
  CHECK(other.import(record) == "Imported 1 game.");
  CHECK(describe_marks(other.history().front()) == std::vector<std::string>{"Imported"});
  CHECK(statistics_in(other, "yahtzee").played == 0);
  CHECK(statistics_in(other, "yahtzee").best == nullptr);
  CHECK(your_scores(other.app.history().people(), "yahtzee").empty());

  Tab restored;
  restored.import(other.backup());
  CHECK(restored.history() == other.history());

  other.import(owner.backup());
  CHECK(other.history() == owner.history());
  CHECK(statistics_in(other, "yahtzee").best->player()->score == best);
}

TEST_CASE("A friend's unfinished record sets no best when it is played out") {
  Tab tab;
  tab.import(write_record(test::random_match("yahtzee", "friend", 40).record()));
  tab.finish("yahtzee");
  CHECK_FALSE(tab.history().front().may_set_best());
}

TEST_CASE("A challenge from an assisted game says so, through its link and its file") {
  Match played = test::random_match("yahtzee", "demo");
  CHECK_FALSE(challenge_from(played).record().challenge->assisted);
  played.mark_assisted();
  const auto linked = read_link_code(write_link_code(challenge_from(played)), open_record);
  CHECK(read_record(write_record(linked->record()))->challenge->assisted);

  Tab tab;
  CHECK(tab.app.games().play_shared(*linked));
  tab.finish("yahtzee");
  CHECK(challenge_verdict(tab.session("yahtzee").match()) == Mentions("(assisted)"));
  CHECK_FALSE(tab.history().front().has(Mark::Assisted));
}

TEST_CASE("A game played alone for a score is neither won nor lost") {
  Tab tab;
  tab.finish("yahtzee");
  tab.open("#/daily");
  tab.finish("yahtzee");
  CHECK(statistics_in(tab, "yahtzee").played == 2);
  CHECK(statistics_in(tab, "yahtzee").contests == 1);
}

}  // namespace
}  // namespace chance::app
