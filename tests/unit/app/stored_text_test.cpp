// What is stored or sent is the same in every language, and is translated only to be shown.
#include <doctest/doctest.h>

#include <map>
#include <string>
#include <vector>

#include "app/friends/set_aside.hpp"
#include "app/history/summary_text.hpp"
#include "app/sharing/sharing.hpp"
#include "base/language.hpp"
#include "base/text.hpp"
#include "core/display_names.hpp"
#include "friends/device.hpp"

namespace chance::test {
namespace {

// Every message is marked, and one puts its score before a verb.
class PrefixingCatalogue final : public Catalogue {
 public:
  const char* find(const char* /*context*/, const char* english) const override {
    return known_.try_emplace(english, concat("¡", english)).first->second.c_str();
  }
  const char* find_plural(const char* /*one*/, const char* many,
                          std::string_view /*category*/) const override {
    return find(nullptr, many);
  }
  std::string_view property(std::string_view /*name*/) const override { return {}; }

 private:
  mutable std::map<std::string, std::string> known_ = {
      {"{name} scored {score}", "{name} hat ({score}) erzielt"}};
};

class SpeakingMarked {
 public:
  SpeakingMarked() { speak(&language); }
  ~SpeakingMarked() { speak(nullptr); }

  const Language language{"xx", std::make_unique<PrefixingCatalogue>()};
};

// All that two friends store and send in an evening: a few games, a challenge, a turn that is
// played twice, and a backup.
std::vector<std::string> bytes_of_an_evening(const Language* language) {
  const Device ann("Ann", 1);
  const Device ben("Ben", 2);
  Device bens_other("Ben", 3);
  speak(language);
  const char* const roll = tr("Roll");
  std::vector<std::string> bytes;

  Tab& tab = *ann.tab;
  const Rules& yahtzee = **find_game("yahtzee");
  app::Lineup kniffel = tab.app.settings().get().lineup(yahtzee.info);
  kniffel.options = {{"rules", "kniffel"}};
  REQUIRE(tab.app.games().start_game(yahtzee, kniffel));
  for (const char* game : {"yahtzee", "21", "pig"}) {
    tab.finish(game);
    const Match& match = tab.session(game).match();
    bytes.push_back(app::link_to(match, tab.platform.files));
    bytes.push_back(app::record_file_name(match.record()));
  }
  const Match challenge = app::challenge_from(tab.session("yahtzee").match());
  REQUIRE(ben.tab->app.games().play_shared(challenge));
  ben.tab->play("yahtzee", 2);

  ben.join(bytes.emplace_back(ann.invite("yahtzee")));
  ben.take_turn();
  ann.open(bytes.emplace_back(ben.link()));
  ann.take_turn();
  const std::string reply = ann.link();
  ben.open(reply);
  REQUIRE(bens_other.take_seat(reply));
  bens_other.temperament = "other";
  ben.take_turn();
  bens_other.take_turn();
  ann.open(ben.link());
  ann.open(bens_other.link());
  REQUIRE(ann.membership().set_aside.size() == 1);

  for (Tab* each : {ann.tab.get(), ben.tab.get()}) {
    bytes.push_back(each->backup());
    for (const Disk::Area* area : {&each->disk()->store, &each->disk()->archive}) {
      for (const auto& [key, value] : area->values) bytes.push_back(concat(key, ' ', value));
    }
  }
  REQUIRE(std::string_view(tr("Roll")) == roll);
  return bytes;
}

TEST_CASE("Titles, challenges and lost turns are stored alike in every language") {
  const SpeakingMarked marked;
  CHECK(bytes_of_an_evening(&marked.language) == bytes_of_an_evening(nullptr));
}

TEST_CASE_FIXTURE(SpeakingMarked, "Default names are translated, and chosen ones are not") {
  CHECK(shown_name("Player 2") == "¡Player 2");
  CHECK(shown_name("Skilled bot 2") == "¡Skilled bot 2");
  for (const char* chosen : {"Ann", "Ann 2", "Player", "Player 02", "Skilled bots"}) {
    CHECK(shown_name(chosen) == chosen);
  }
  for (const Rules* rules : all_games()) {
    for (const std::string_view level : rules->info.bots) {
      CHECK(shown_name(bot_name(level)) == "¡" + bot_name(level));
    }
  }
}

TEST_CASE_FIXTURE(SpeakingMarked, "A match's names follow the language, and stay apart in it") {
  const auto match = open_record({.game = "21", .players = {{"Player 1"}, {"¡Player 1"}}});
  CHECK(join(match->display_names(), "|") == "¡Player 1 1|¡Player 1 2");
  speak(nullptr);
  CHECK(join(match->display_names(), "|") == "Player 1|¡Player 1");
}

TEST_CASE_FIXTURE(SpeakingMarked, "History translates a stored title, and finds a score anywhere") {
  const app::Summary summary{.id = "a",
                             .game = "yahtzee",
                             .seats = {{.name = "Player 1", .score = 254}},
                             .title = "Kniffel"};
  CHECK(app::title_of(summary) == "¡Kniffel");
  CHECK(app::describe_result(summary).words == "¡Player 1 hat");
  CHECK(app::describe_result(summary).score == "(254) erzielt");
}

TEST_CASE("Moves that were set aside are told from the first that lost") {
  const auto line = open_record({.game = "21",
                                 .players = {{"Ann"}, {"Ben"}},
                                 .moves = {"start 1", "add 1", "add 2", "add 3"}});
  REQUIRE(line);
  CHECK(app::describe_set_aside(app::write_set_aside(*line, 2)) == "Ann adds 2; Ben adds 3");
  CHECK(app::describe_set_aside("Ben adds 2") == "Ben adds 2");
}

}  // namespace
}  // namespace chance::test
