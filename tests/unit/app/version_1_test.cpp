// The files in tests/records/v1 were written by the first release. Neither they nor what is
// expected of them may ever change: every later release must open them.
#include <doctest/doctest.h>

#include "base/text.hpp"
#include "formats/link.hpp"
#include "formats/record_json.hpp"
#include "games/registry.hpp"
#include "support/playing.hpp"
#include "support/tab.hpp"

namespace chance::app {
namespace {

using test::Tab;

std::string frozen(std::string_view name) {
  return test::file_text(concat("tests/records/v1/", name));
}

Result<Match> frozen_match(std::string_view name) {
  auto record = read_record(frozen(concat(name, ".json")));
  return record ? open_record(*std::move(record)) : record.error();
}

std::string outline(const Result<Match>& match) {
  if (!match) return match.error().message;
  std::string text =
      concat(match->record().moves.size(), match->finished() ? " moves, over" : " moves",
             match->verified() == true ? ", verified:" : ":");
  for (int seat = 0; const int score : match->position().scores()) {
    text += concat(' ', match->player(seat++).name, ' ', score);
  }
  return text;
}

void check_player_data(Tab& tab) {
  const Settings& settings = tab.app.settings().get();
  CHECK(settings.speed == Speed::Fast);
  CHECK((settings.sound && settings.four_colour_deck && !settings.plain_view));
  CHECK(settings.lineup((*find_game("21"))->info).players ==
        std::vector<Player>{{"Łukasz"}, {"Easy bot", "easy"}});
  REQUIRE(settings.daily_on("2026-03-01") != nullptr);

  CHECK(tab.app.games().continuable().size() == 2);
  CHECK(tab.session("yahtzee").record().daily);
  CHECK(tab.session("yahtzee").record().id == settings.daily_on("2026-03-01")->id);
  CHECK(tab.session("yahtzee").draft() == "a draft");
  CHECK(tab.session("21").record().moves.size() == 3);

  const std::vector<Summary> history = tab.history();
  CHECK(history.size() == 1);
  for (const Summary& summary : history) {
    CHECK(summary.ended == 1'772'366'400);
    CHECK(summary.seats.front().name == "Łukasz");
  }
  CHECK(tab.take_notices() == "");
}

TEST_CASE("Records of version 1 open") {
  CHECK(outline(frozen_match("real-dice")) == "6 moves: Player 1 24");
  CHECK(outline(frozen_match("yahtzee")) == "62 moves, over, verified: Zoë 李雷 30");
  CHECK(outline(frozen_match("challenge")) == "0 moves, verified: Zoë 李雷 0");
  CHECK(outline(frozen_match("war")) == "46 moves, over, verified: Player 1 1 Computer 0");
  CHECK(outline(frozen_match("lottery")) == "4 moves, over, verified: Player 1 1");
  CHECK(outline(frozen_match("word")) == "7 moves, over, verified: Player 1 1 Player 2 0");
  CHECK(outline(frozen_match("21")) == "10 moves, over, verified: Player 1 1 Perfect bot 0");
}

TEST_CASE("Links of version 1 open as the records beside them") {
  const std::string links = frozen("links.txt");
  CHECK(split(links, "\r\n").size() == 7);
  for (const std::string_view line : split(links, "\r\n")) {
    Record wanted = frozen_match(split(line).front())->record();
    wanted.id.clear();
    wanted.started = wanted.ended = 0;
    const auto linked = read_link_code(split(line).back(), open_record);
    CHECK((linked && linked->record() == wanted));
  }
}

TEST_CASE("A data folder of version 1 opens") {
  const auto disk = std::make_shared<test::Disk>();
  for (const char* key :
       {"settings.json", "history-stamp", "saves/fresh-5.json", "saves/fresh-6.json"}) {
    disk->store.values[key] = frozen(concat("data/", key));
  }
  for (const char* key : {"history/0/index.tsv", "history/0/fresh-3.json"}) {
    disk->archive.values[key] = frozen(concat("data/", key));
  }
  Tab tab(disk);
  check_player_data(tab);
  tab.open("#/replay?id=fresh-3");
  tab.app.games().viewed();
  tab.settle();
  CHECK(tab.app.games().viewed().match != nullptr);
}

TEST_CASE("A backup of version 1 opens") {
  Tab tab;
  CHECK(tab.import(frozen("backup.json")) == "Imported 3 games.");
  tab.app.importer().answer_settings(true);
  CHECK(tab.take_notices() == "Settings restored.");
  check_player_data(tab);
}

}  // namespace
}  // namespace chance::app
