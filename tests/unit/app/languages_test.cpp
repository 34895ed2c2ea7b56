// Which language the app speaks, and that nothing which it stores or sends depends on that.
#include <doctest/doctest.h>

#include "base/message.hpp"
#include "embedded_files.hpp"
#include "formats/link.hpp"
#include "games/registry.hpp"
#include "support/tab.hpp"

namespace chance::test {
namespace {

std::string settings_title() { return tr("Settings"); }

void ask_for(Tab& tab, std::string locales) {
  tab.platform.locales.asks_for = std::move(locales);
  tab.settle();
}

void choose_language(Tab& tab, const std::string& code) {
  tab.app.choose_language(code);
  tab.settle();
}

TEST_CASE(
    "the first preferred language that there is a catalogue of is spoken, until one is chosen") {
  Tab tab;
  for (const auto& [locales, code] : {std::pair{"de-AT en", "de"},
                                      {"tlh en-US de", "en"},
                                      {"tlh de", "de"},
                                      {"tlh", "en"},
                                      {"", "en"}}) {
    ask_for(tab, locales);
    CHECK(tab.platform.locales.speaking == code);
    CHECK(settings_title() == (spoken().code == "de" ? "Einstellungen" : "Settings"));
  }
  CHECK(tab.disk()->store.values.empty());
  choose_language(tab, "en");
  ask_for(tab, "de");
  CHECK(settings_title() == "Settings");
}

TEST_CASE("a choice is found again, and another tab follows it") {
  Tab first;
  Tab second(first.disk());
  choose_language(first, "de");
  second.settle();
  CHECK(second.platform.locales.speaking == "de");
  Tab reloaded(first.disk());
  reloaded.settle();
  CHECK(reloaded.platform.locales.speaking == "de");
}

TEST_CASE("a catalogue at hand is spoken from the start, and a later release's language is kept") {
  FakePlatform platform;
  const std::string stored = R"({"format":"game-of-chance-settings","version":1,"language":"tlh"})";
  platform.storage.disk->store.values["settings.json"] = stored;
  platform.locales.asks_for = "de";
  platform.locales.catalogue_at_hand = embedded_file("languages/de.mo");
  app::App app(platform.platform());
  CHECK(settings_title() == "Einstellungen");
  CHECK(app.settings().get().language == "tlh");
}

TEST_CASE(
    "a catalogue that is missing or damaged gives English and says so, and can be tried again") {
  Tab tab;
  tab.platform.assets_fail = true;
  choose_language(tab, "de");
  CHECK(settings_title() == "Settings");
  CHECK(tab.take_notices() == "Deutsch could not be loaded. The network is down.");

  tab.platform.locales.catalogue_at_hand = "<html>Sign in</html>";
  choose_language(tab, "de");
  CHECK(tab.take_notices() == "Deutsch could not be loaded. Its file is damaged.");

  tab.platform.locales.catalogue_at_hand.clear();
  tab.platform.assets_fail = false;
  choose_language(tab, "de");
  CHECK(settings_title() == "Einstellungen");
}

TEST_CASE("a catalogue that comes after the player has chosen again is not spoken") {
  Tab tab;
  tab.app.choose_language("de");
  tab.frame();
  tab.app.choose_language("en");
  tab.frame();
  tab.settle();
  CHECK(settings_title() == "Settings");
}

TEST_CASE("a change of language ends old notices, and repeats a trouble that lasts") {
  Tab tab;
  tab.app.notices().warn("Something was tried.");
  tab.disk()->store.blocked = true;
  choose_language(tab, "de");
  CHECK_FALSE(tab.app.store().trouble().empty());
  CHECK(tab.take_notices() == tab.app.store().trouble());
}

TEST_CASE("in German, five dice and the pad start with Kniffel, unless other rules are wanted") {
  Tab tab;
  const auto rules = [&](std::string_view game) {
    return std::string(tab.session(game).match().setup().option("rules"));
  };
  ask_for(tab, "de");
  CHECK(rules("yahtzee") == "kniffel");
  CHECK(rules("pad") == "kniffel");
  CHECK(rules("yatzy").empty());
  tab.open("#/daily");
  CHECK(rules("yahtzee") == "forced");

  expect_ok(tab.app.games().start_game(**find_game("yahtzee"), {"yahtzee", {{"Ann"}}}));
  new_game(tab, "yahtzee");
  CHECK(rules("yahtzee") == "forced");
}

// Marks every message, so that the test does not depend on what has been translated.
class MarkingCatalogue final : public Catalogue {
 public:
  const char* find(const char* /*context*/, const char* /*english*/) const override { return "¿"; }
  const char* find_plural(const char* /*one*/, const char* /*many*/,
                          std::string_view /*category*/) const override {
    return "¿";
  }
  std::string_view property(std::string_view /*name*/) const override { return {}; }
};

// All that is stored and sent as each game is played, and begun with a friend.
std::vector<std::string> bytes_left_in(const Language& language) {
  std::vector<std::string> bytes;
  Tab host;
  Tab guest(std::make_shared<Disk>(Disk{.tabs_opened = 100}));
  speak(&language);
  for (const Rules* rules : all_games()) {
    if (rules->info.endless) continue;
    new_game(host, rules->info.id);
    host.play(rules->info.id, 3);
    bytes.push_back(write_link_code(host.session(rules->info.id).match()));
  }
  for (const char* game : {"yahtzee", "21", "pad"}) host.finish(game);
  host.open("#/daily");

  expect_ok(host.app.friends().invite(**find_game("pig"), 2, "Ann", false));
  host.settle();
  const auto link_of = [](Tab& tab) {
    return tab.app.friends().link(*tab.app.router().route().parameter("id"));
  };
  bytes.push_back(link_of(host));
  guest.open(bytes.back().substr(bytes.back().find('#')));
  REQUIRE(guest.app.friends().join("Ben", false));
  guest.settle();
  bytes.push_back(link_of(guest));

  for (Tab* tab : {&host, &guest}) {
    bytes.push_back(tab->backup());
    for (const Disk::Area* area : {&tab->disk()->store, &tab->disk()->archive}) {
      for (const auto& [key, value] : area->values) bytes.push_back(concat(key, ": ", value));
    }
  }
  CHECK(&spoken() == &language);
  return bytes;
}

TEST_CASE("what is stored and sent is the same in any language") {
  const std::vector<std::string> in_english = bytes_left_in({});
  const std::vector<std::string> marked =
      bytes_left_in({"de", std::make_unique<MarkingCatalogue>()});
  REQUIRE(marked.size() == in_english.size());
  for (std::size_t index = 0; index < marked.size(); ++index)
    CHECK(marked[index] == in_english[index]);
}

TEST_CASE("a backup leaves the language as it is") {
  Tab german;
  choose_language(german, "de");
  const std::string backup = german.backup();
  Tab other;
  other.import(backup);
  other.app.importer().answer_settings(true);
  other.settle();
  CHECK(other.platform.locales.speaking == "en");
}

}  // namespace
}  // namespace chance::test
