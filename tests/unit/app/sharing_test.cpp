// Links, challenges, the daily game and the check of the dice.
#include "app/sharing/sharing.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cctype>

#include "app/history/summary_text.hpp"
#include "app/play/outcome.hpp"
#include "app/sharing/link_reader.hpp"
#include "app/yahtzee/yahtzee_story.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "formats/link.hpp"
#include "formats/link_bytes.hpp"
#include "formats/record_json.hpp"
#include "friends/device.hpp"
#include "games/registry.hpp"
#include "play/fairness.hpp"
#include "support/mentions.hpp"
#include "support/tab.hpp"

namespace chance::app {
namespace {

using test::Mentions;
using test::random_match;
using test::Tab;

constexpr std::string_view fresh_seed = "00ff5e0c9a7b41d2836f0e1d2c3b4a59";

Record through_link(const Match& match) {
  auto linked = read_link_code(write_link_code(match), open_record);
  Record record = linked ? linked->record() : Record{linked.error().message};
  record.id = match.record().id;
  return record;
}

std::string fault_of(std::string_view code) {
  return read_link_code(code, open_record).error().message;
}

std::vector<std::string> rolls_of(const Match& match, int seat) {
  std::vector<std::string> rolls;
  const std::vector<std::string>& moves = match.record().moves;
  for (std::size_t i = 0; i < moves.size(); ++i) {
    const bool opens_turn = i == 0 || moves[i - 1].starts_with("score");
    if (opens_turn && match.turns()[i].seat == seat) rolls.push_back(moves[i]);
  }
  return rolls;
}

TEST_CASE("Every game survives a link, at its start, midway and at its end") {
  for (const Rules* rules : all_games()) {
    for (const std::size_t moves : {0, 1, 2, 7, 150}) {
      for (const std::string_view seed :
           {fresh_seed, std::string_view("00FF5e0c9a7b41d2836f0e1d2c3b4a59")}) {
        const Match match = random_match(rules->info.id, seed, moves);
        CHECK(through_link(match) == match.record());
      }
    }
  }
}

TEST_CASE("A link keeps names, marks, real dice and luck that is not the seed's") {
  Record record{
      .game = "yahtzee",
      .players = {{"李雷 🎲"}, {"battle", "expert"}},
      .moves = {"dice 16616", "keep 666", "dice 26", "keep 6666", "dice 3", "score sixes"},
      .assisted = true,
      .challenge = Challenge{"Zoë", 1575}};
  CHECK(through_link(*open_record(record)) == open_record(record)->record());
  record.seed = *Seed::parse("demo");
  CHECK(through_link(*open_record(record)) == open_record(record)->record());
  CHECK(open_record(through_link(*open_record(record)))->verified() == false);
}

TEST_CASE("Links are short, and hold only letters and digits") {
  const Match war = random_match("war", fresh_seed);
  CHECK(war.record().moves.size() > 100);
  CHECK(write_link_code(war).size() <= 56);
  const std::string code = write_link_code(random_match("yahtzee", fresh_seed));
  CHECK(code.size() <= 150);
  CHECK(std::all_of(code.begin(), code.end(), [](char digit) { return std::isalnum(digit) != 0; }));
}

TEST_CASE("A link cut anywhere says so, and one changed anywhere never gives another game") {
  const Match match = random_match("yahtzee", fresh_seed, 20);
  const std::string code = write_link_code(match);
  for (std::size_t at = 0; at < code.size(); ++at) {
    CHECK(fault_of(code.substr(0, at)) == Mentions("cut short"));
    CHECK(fault_of(code.substr(0, at) + "…") == Mentions("cut short"));
    std::string changed = code;
    changed[at] = changed[at] == 'x' ? 'y' : 'x';
    const auto read = read_link_code(changed, open_record);
    CHECK((!read || read->record().moves == match.record().moves));
  }
  CHECK(fault_of("2" + code.substr(1)) == Mentions("newer release"));
  CHECK(read_link_code(code + ").", open_record));
}

TEST_CASE("A link's payload is checked like a record") {
  using namespace std::string_literals;
  // Flags, "21", no options, two people, the seed "1"; then the number of moves, and the moves.
  const std::string start = "\x02\x07\x00\x02\x19\x02\x1a\x02\x0f"s;
  CHECK(read_link_code(link::seal(start + "\x02\x34"), open_record));
  CHECK(fault_of(link::seal(start + "\x02\x33")) == Mentions("Move 2 of this link, \"battle\""));
  CHECK(fault_of(link::seal(start + "\x03\x34")) == Mentions("damaged"));
  CHECK(fault_of(link::seal(start + "\x01\x34")) == Mentions("damaged"));
  CHECK(fault_of(link::seal(start + "\xa1\x8d\x06")) == Mentions("at most 100,000 moves"));
  CHECK(fault_of(link::seal("\x00\x00\x05poker\x00\x00\x00"s)) == Mentions("\"poker\""));
}

TEST_CASE("Continuing a link leaves the old game under Continue, and twice is once") {
  Tab tab;
  tab.play("yahtzee", 4);
  const std::string link = link_to(random_match("yahtzee", "friend", 10), tab.platform.files);
  CHECK(link.starts_with("https://example.org/dice/#/shared?g=1"));
  for (int opened = 0; opened < 2; ++opened) {
    tab.open(pasted_route(link).fragment());
    CHECK(tab.app.games().play_shared(*tab.app.games().viewed().match));
    tab.play("yahtzee", 2);
    CHECK(tab.app.router().route().page == "yahtzee");
    CHECK(tab.app.games().continuable().size() == 2);
  }
  CHECK(tab.session("yahtzee").record().seed_supplied);
}

TEST_CASE(
    "A challenge gives the friend the challenger's dice, whatever the seat, and both scores") {
  Tab challenger;
  CHECK(challenger.app.games().start_game(**find_game("yahtzee"),
                                          {"yahtzee", {{"Bot", "beginner"}, {"Ann"}, {"Bea"}}}));
  CHECK_FALSE(can_challenge(challenger.session("yahtzee").match()));
  challenger.finish("yahtzee");
  const Match& played = challenger.session("yahtzee").match();
  CHECK(can_challenge(played));

  Tab tab;
  tab.open(pasted_route(link_to(challenge_from(played), tab.platform.files)).fragment());
  CHECK(tab.app.games().play_shared(*tab.app.games().viewed().match));
  CHECK(challenge_verdict(tab.session("yahtzee").match()).empty());
  tab.finish("yahtzee");
  const Match& answer = tab.session("yahtzee").match();
  CHECK(answer.record().players == std::vector<Player>{{"Player 1"}});
  CHECK(rolls_of(answer, 0).size() == 13);
  CHECK(rolls_of(answer, 0) == rolls_of(played, 1));
  CHECK(challenge_verdict(answer) ==
        Mentions(concat("Player 1 scored ", answer.position().scores()[0], " and Ann scored ",
                        played.position().scores()[1])));
}

// Opens a challenge's link in a new tab and plays it out. The result is read back from its file.
Match answer_to(const Match& played) {
  Tab tab;
  tab.open(pasted_route(link_to(challenge_from(played), tab.platform.files)).fragment());
  REQUIRE(tab.app.games().play_shared(*tab.app.games().viewed().match));
  tab.finish(played.record().game);
  return *open_record(*read_record(write_record(tab.session(played.record().game).record())));
}

TEST_CASE("A challenge from a game with friends is for one, with the dice of one's own seat") {
  for (const char* game : {"yahtzee", "yatzy"}) {
    const test::Device ann("Ann", 1);
    const test::Device ben("Ben", 2);
    ben.join(ann.invite(game));
    while (ben.take_turn()) {
      ann.open(ben.link());
      ann.take_turn();
      ben.open(ann.link());
    }
    for (const test::Device* device : {&ann, &ben}) {
      const Match& played = device->game()->match();
      const int seat = played.record().own_seat.value_or(-1);
      const Match answer = answer_to(played);
      CHECK(answer.record().players.size() == 1);
      CHECK(answer.verified() == true);
      CHECK(rolls_of(answer, 0) == rolls_of(played, seat));
      CHECK(challengers_game(answer).value().seat == seat);
      CHECK(through_link(answer).challenge == answer.record().challenge);

      const Match passed_on = answer_to(answer);
      CHECK(rolls_of(passed_on, 0) == rolls_of(played, seat));
      CHECK(challengers_game(passed_on).value().match.record().moves == answer.record().moves);
    }
  }
}

TEST_CASE("A challenge with a seat that its game lacks, or with company, is refused") {
  Record record{.game = "yahtzee", .players = {{"Ben"}}, .challenge = {{"Ann", 200, false, "", 6}}};
  CHECK(open_record(record).error().message == Mentions("seat 7"));
  record.challenge->seat = 1;
  record.players.push_back({"Cy"});
  CHECK(open_record(record).error().message == Mentions("seat 2"));
}

TEST_CASE("The result of a challenge that seats a bot is headed by the person's score") {
  Record record = random_match("yahtzee", "demo", 0).record();
  record.players = {{"Bot", "beginner"}, {"Ben"}};
  record.challenge = {"Ann", 200};
  Tab tab;
  REQUIRE(tab.app.games().play_shared(*open_record(record), "Ben"));
  tab.finish("yahtzee");
  const Match answer =
      *read_link_code(write_link_code(tab.session("yahtzee").match()), open_record);
  const std::string wanted = concat("Ben scored ", answer.position().scores()[1]);
  CHECK(describe_result(summarise(answer)).sentence() == wanted);
  CHECK(outcome_in_points(answer) == wanted + " points.");
}

TEST_CASE("The first attempt at the daily game is the one that counts") {
  Tab tab;
  tab.open("#/daily");
  const Record first = tab.session("yahtzee").record();
  CHECK(tab.platform.addresses.back() == "#/yahtzee?id=" + first.id);
  CHECK(first.seed == *Seed::parse("daily-2026-03-01"));
  CHECK(first.daily);

  // Walking away does not give another.
  CHECK(tab.app.games().start_game(**find_game("yahtzee"), {"yahtzee", {{"Ann"}}}));
  tab.open("#/daily");
  CHECK(tab.session("yahtzee").record().id == first.id);
  tab.finish("yahtzee");
  const Match& match = tab.session("yahtzee").match();
  const std::string result = daily_result(match, tab.platform.files);
  CHECK(
      result.starts_with(concat("Daily Yahtzee 2026-03-01: ", match.position().scores()[0], '\n')));
  CHECK(count_characters(split(result, "\n")[1]) == 13);

  tab.open("#/yahtzee?seed=daily-2026-03-01");
  tab.finish("yahtzee");
  CHECK(daily_result(tab.session("yahtzee").match(), tab.platform.files) == Mentions("(practice)"));
  tab.open("#/daily");
  CHECK(tab.app.router().route() == route_to(replay_page, first.id));

  tab.platform.now += 24 * 60 * 60;
  tab.open("#/daily");
  CHECK(tab.session("yahtzee").record().seed == *Seed::parse("daily-2026-03-02"));
  CHECK(tab.session("yahtzee").record().daily);
}

TEST_CASE("Only a whole game in the first seat uses up the daily attempt") {
  Tab tab;
  bool counts = false;
  SUBCASE("a friend's game, taken over midway") {
    CHECK(tab.app.games().play_shared(random_match("yahtzee", "daily-2026-03-01", 10)));
  }
  SUBCASE("the day's seed, with a bot in the first seat") {
    Record record = random_match("yahtzee", "daily-2026-03-01", 0).record();
    record.players = {{"Bot", "beginner"}, {"Ann"}};
    CHECK(tab.app.games().play_shared(*open_record(record)));
  }
  SUBCASE("a challenge with another seat's dice") {
    Record record = random_match("yahtzee", "daily-2026-03-01", 0).record();
    record.challenge = {.name = "Ann", .score = 200, .seat = 1};
    CHECK(tab.app.games().play_shared(*open_record(record)));
  }
  SUBCASE("a friend's challenge") {
    CHECK(tab.app.games().play_shared(challenge_from(random_match("yahtzee", "daily-2026-03-01"))));
    counts = true;
  }
  const Record opened = tab.session("yahtzee").record();
  CHECK(daily_date(opened) == "2026-03-01");
  CHECK(opened.daily == counts);

  tab.open("#/daily");
  CHECK(tab.session("yahtzee").record().daily);
  CHECK((tab.session("yahtzee").record().id == opened.id) == counts);
}

TEST_CASE("The check of the dice finds the one roll that was changed") {
  Record record = random_match("yahtzee", "demo", 1).record();
  CHECK(check_draws(*open_record(record), entry_of(**find_game(record.game))).front().fair());
  record.moves = {"dice 66666", "score yahtzee"};
  Match altered = *open_record(record);
  CHECK(altered.play_chance());
  const std::vector<Draw> draws = check_draws(altered, entry_of(altered.rules()));
  CHECK(draws.size() == 2);
  CHECK_FALSE(draws.front().fair());
  CHECK(draws.back().fair());
  CHECK(draws.back().label == "yahtzee:1:2:1");
}

}  // namespace
}  // namespace chance::app
