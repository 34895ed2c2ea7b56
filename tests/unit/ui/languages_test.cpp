// Choosing a language in Settings, the formats of a locale, and the pseudo-language's own check.
#include <doctest/doctest.h>

#include "base/csv.hpp"
#include "base/date.hpp"
#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/unicode.hpp"
#include "odds/class_sheet.hpp"
#include "platform/icu/icu_conventions.hpp"
#include "support/driver.hpp"
#include "support/mentions.hpp"

namespace chance::test {
namespace {

// A figure of each kind, as the app writes it for a player who asks for these locales.
std::string figures_for(std::string locales) {
  FakePlatform platform;
  platform.locales.asks_for = std::move(locales);
  Driver driver(platform);
  driver.settle();
  const Date date = *parse_date("2026-03-01");
  const std::array<std::string, 3> names = {"Ann", "Bo", "Cy"};
  return join(std::array{grouped(-1'234'567), decimal(1234.5, 2), percent(0.0386, 1),
                         and_list(names), long_date(date), short_date(date), numeric_date(date),
                         month_text(std::chrono::year(2026) / 1), weekday_letter(first_weekday())},
              " | ");
}

TEST_CASE("numbers, lists and dates follow the language, and the player's own region of it") {
  CHECK(figures_for("") ==
        "-1,234,567 | 1234.50 | 3.9% | Ann, Bo and Cy | "
        "1 March 2026 | 1 Mar | 2026-03-01 | January 2026 | M");
  CHECK(figures_for("tlh-DE en-US") ==
        "-1,234,567 | 1234.50 | 3.9% | Ann, Bo, and Cy | "
        "March 1, 2026 | Mar 1 | 2026-03-01 | January 2026 | S");
  CHECK(figures_for("de en-US") ==
        "-1.234.567 | 1234,50 | 3,9\u00A0% | Ann, Bo und Cy | "
        "1. März 2026 | 1. März | 01.03.2026 | Januar 2026 | M");
  CHECK(figures_for("de de-AT").ends_with("Jänner 2026 | M"));
}

TEST_CASE("a whole number is read back as any language shows it") {
  for (const char* locale : {"en-GB", "de", "de-CH", "de-AT", "fr", "sv"}) {
    const std::string shown =
        platform::icu_conventions(locale)->number("-1234567", Conventions::NumberStyle::Grouped);
    CHECK(parse_grouped(with_minus_sign(shown), -2'000'000, 0) == -1'234'567);
  }
  for (const char* text : {"", "2.5", "0.500", ",500", "1,00", "--5", "1,000–1,099", "10,001"})
    CHECK_FALSE(parse_grouped(text, -10'000, 10'000));
  CHECK(tr_n("And {count} more.", "And {count} more.", -1200) == "And −1,200 more.");
}

std::string sample_csv() {
  Csv csv;
  csv.row({"a,b", "c;d", 1'234'567, -0.5, 1.5e-20, std::optional<double>()});
  csv.row({"=1+1", "-3", "\"Jö\""});
  return csv.file();
}

TEST_CASE("a CSV has the marks of the system's locale in any language, and text stays text") {
  const auto file_for = [](std::string locales, const char* language) {
    FakePlatform platform;
    platform.locales.asks_for = std::move(locales);
    Driver driver(platform, "#/settings");
    driver.settle();
    driver.click(language);
    driver.settle();
    return sample_csv();
  };
  const std::string commas = "\"a,b\",c;d,1234567,-0.5,1.5e-20,\n'=1+1,-3,\"\"\"Jö\"\"\"\n";
  const std::string second = "'=1+1;-3;\"\"\"Jö\"\"\"\n";
  CHECK(sample_csv() == commas);
  CHECK(file_for("en-US de", "Deutsch") == "\uFEFF" + commas);
  CHECK(file_for("de en-US", "English") == "\uFEFFa,b;\"c;d\";1234567;-0,5;1,5e-20;\n" + second);
  CHECK(file_for("de-CH", "Deutsch") == "\uFEFFa,b;\"c;d\";1234567;-0.5;1.5e-20;\n" + second);
}

TEST_CASE("a class's CSV has totals as numbers, and every CSV has headings in the language") {
  odds::Pool pool(odds::Design{});
  pool.all.counters = {{1, 1, 1}};
  pool.all.trials = 3;
  pool.rows = {{1, 1, 1}};
  odds::Measure totals;
  for (const char* name : {"−5", "1,000", "≥1,001"}) totals.rows.push_back({name, 1, 3, 0.25});
  CHECK(to_csv(pool, totals).starts_with("Pupil,Trials,-5,1000,\"≥1,001\"\n"));
  speak(&test_language(pseudo_code));
  CHECK(to_csv(pool, totals) == Mentions(pseudo_text("Pupil")));
  CHECK(to_csv(odds::Report{}) == Mentions(pseudo_text("measure")));
  speak(nullptr);
}

TEST_CASE("ICU has the plural rules and the order of other languages too") {
  const auto french = platform::icu_conventions("fr");
  CHECK(french->plural_category(0) == "one");
  CHECK(french->plural_category(2) == "other");
  CHECK(french->plural_category(1'000'000) == "many");
  CHECK(french->number("9223372036854775807", Conventions::NumberStyle::Grouped)
            .ends_with("775\u202F807"));
  CHECK(platform::icu_conventions("de")->sorts_before("Åsa", "bo"));
  CHECK(platform::icu_conventions("sv")->sorts_before("Zoe", "Åsa"));
  CHECK(platform::icu_conventions("ar-EG")->number("12", Conventions::NumberStyle::Plain) == "12");
}

TEST_CASE("a language is chosen in Settings, by its own name, and the game goes on as it was") {
  FakePlatform platform;
  Driver driver(platform, "#/war?seed=demo", phone);
  driver.click("Battle");
  const Record before = *driver.app().current_record();
  driver.go("#/settings");
  CHECK(driver.find("English")->pressed == false);
  CHECK(driver.find("Automatic")->pressed == true);
  driver.click("Deutsch");
  driver.settle();
  CHECK(driver.find("Deutsch")->pressed == true);
  CHECK(driver.shows("Schnell"));
  CHECK(driver.frame().title.starts_with("Einstellungen"));
  CHECK(tr_n("And {count} more.", "And {count} more.", 1200).starts_with("Und 1.200 "));
  CHECK(in_quotes("Zoë {0}") == "„Zoë {0}“");
  driver.click("English");
  CHECK(driver.shows("Fast"));
  driver.try_viewports();
  platform.locales.asks_for = "de";
  CHECK(driver.find("Automatic")->pressed == false);
  driver.click("Automatic");
  driver.settle();
  CHECK(driver.shows("Schnell"));
  driver.go("#/war");
  CHECK(*driver.app().current_record() == before);
}

TEST_CASE("the table and a friend are first offered Kniffel in German, and Yatzy in Swedish") {
  for (const auto& [code, game] : {std::pair{"de", "Kniffel"}, {"sv", "Yatzy"}}) {
    FakePlatform platform;
    platform.locales.asks_for = code;
    Driver driver(platform, "#/", phone);
    driver.settle();
    CHECK(driver.shows(game));
    CHECK_FALSE(driver.shows("Yahtzee"));
    driver.go("#/friend");
    CHECK(driver.find(game)->pressed == true);
  }
}

TEST_CASE("the pseudo-language is 40% longer, and keeps the holes") {
  CHECK(pseudo_text("Roll") == "[Röll]");
  CHECK(pseudo_text("vs {name}") == "[vsë {name}]");
  const std::string_view sentence =
      "Short sounds for dice, cards and results, and for nothing else at all.";
  CHECK(count_characters(pseudo_text(sentence)) ==
        doctest::Approx(1.4 * sentence.size()).epsilon(0.02));
}

TEST_CASE("English that goes round the catalogue is found, but not what is the player's own") {
  FakePlatform platform;
  Driver driver(platform, "#/settings");
  driver.speak(pseudo_code);
  const auto faults_of = [&](const std::string& name) {
    return bare_words({.nodes = {{.name = name}}}, driver.app(), "Ann").size();
  };
  CHECK(faults_of(concat(tr("Friends see you as {name}.", "Ann"), " 3,9 · CSV · Deutsch a.json")) ==
        0);
  CHECK(faults_of(concat(tr("Settings"), " and ", tr("Language"))) == 1);
  CHECK(faults_of(tr("Friends see you as {name}.", "nobody")) == 1);
}

}  // namespace
}  // namespace chance::test
