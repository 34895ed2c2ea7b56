// The theme and the size of text, as Settings and the browser ask for them.
#include <doctest/doctest.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "app/settings/settings_json.hpp"
#include "base/text.hpp"
#include "support/driver.hpp"
#include "support/mentions.hpp"

namespace chance::test {
namespace {

const ui::PaintedText& painted_line(const Driver& driver, std::string_view start) {
  const auto& painted = driver.frame().painted;
  const auto found = std::ranges::find_if(
      painted, [&](const ui::PaintedText& line) { return line.text.starts_with(start); });
  REQUIRE_MESSAGE(found != painted.end(), start);
  return *found;
}

// In the host's pixels.
float seen_size(const Driver& driver, std::string_view start) {
  return painted_line(driver, start).size * driver.frame().zoom;
}

TEST_CASE("Light and larger text are chosen in Settings, and outlast a reload") {
  FakePlatform platform;
  {
    Driver driver(platform, "#/settings", small_phone);
    CHECK(driver.find("Felt")->pressed == true);
    CHECK(painted_line(driver, "Text size").colour.green > 200);
    CHECK(seen_size(driver, "Text size") == 16);
    driver.click("Light");
    driver.click("150%");
  }
  Driver driver(platform, "#/settings", small_phone);
  CHECK(driver.find("Light")->pressed == true);
  CHECK(painted_line(driver, "Text size").colour.green < 50);
  for (const ScreenSize size : {small_phone, {640, 320}, {768, 1024}, {1366, 650}}) {
    driver.resize(size);
    CHECK(seen_size(driver, "Text size") == 24);
  }
  driver.try_viewports();
}

TEST_CASE("larger text is a larger picture, and what that has no room for goes to the letters") {
  FakePlatform platform;
  Driver driver(platform, "#/settings");
  driver.scale_text(1.25F);
  CHECK(driver.frame().zoom == 1.25F);
  driver.scale_text(2);
  CHECK(driver.frame().zoom == 2);
  CHECK(seen_size(driver, "Text size") == 32);
  driver.resize(small_phone);
  CHECK(driver.frame().zoom == 1);
  CHECK(seen_size(driver, "Text size") == 24);
  driver.resize({768, 1024});
  CHECK(driver.frame().zoom == 1.75F);

  // The browser's size and the setting multiply.
  driver.scale_text(1.2F);
  driver.click("125%");
  CHECK(seen_size(driver, "Text size") == 24);
}

TEST_CASE("on a small phone, 150% enlarges what is read during a game") {
  FakePlatform platform;
  Driver driver(platform, "#/", small_phone);
  driver.go("#/yahtzee?seed=demo");
  driver.click("Roll");
  const auto growth = [&](std::string_view text) {
    driver.scale_text(1);
    const float usual = seen_size(driver, text);
    driver.scale_text(1.5F);
    return seen_size(driver, text) / usual;
  };
  for (const char* text : {"Ones", "Chance", "Roll ·", "Player 1", "Beginner bot"}) {
    CAPTURE(std::string(text));
    CHECK(growth(text) >= 1.25F);
  }
  driver.go("#/pig?seed=demo");
  for (const char* text : {"Your turn", "Hold"}) CHECK(growth(text) == 1.5F);
}

TEST_CASE("150% enlarges Odds' tabs and table, and the start of a long warning") {
  FakePlatform platform;
  Driver driver(platform, "#/odds?seed=demo", small_phone);
  driver.scale_text(1.5F);
  driver.speak("de");
  CHECK(seen_size(driver, "Lotterie") >= 20);
  CHECK(seen_size(driver, "Dreierpasch") >= 14);
  CHECK(seen_size(driver, "1.200/7.776") >= 14);
  driver.speak("en");
  driver.go("#/games");
  driver.app().notices().warn(join(std::vector<std::string>(40, "Too long."), " "));
  driver.wait(0);
  CHECK(seen_size(driver, "Read more") >= 16);
}

TEST_CASE("a laptop can present Odds at 150% too") {
  FakePlatform platform;
  Driver driver(platform, "#/odds", {1366, 650});
  driver.scale_text(1.5F);
  driver.click("Present");
  CHECK_FALSE(driver.shows("History"));
}

TEST_CASE("every section is named, clear of its tab's edges, on a laptop") {
  FakePlatform platform;
  Driver driver(platform, "#/settings", {1366, 650});
  driver.speak("de");
  for (const float scale : {1.0F, 1.5F}) {
    driver.scale_text(scale);
    const ui::Rect tab = driver.frame().find("to-section-settings")->rect;
    const ui::Rect name = painted_line(driver, "Einstellungen").box;
    CHECK(tab.contains(name.centre()));
    CHECK(tab.width - name.width >= 8);
  }
}

TEST_CASE("a theme or a text size that there is not is refused by name") {
  const auto refusal = [](const char* key, const Json& value) {
    Json json = app::settings_to_json({});
    json[key] = value;
    const auto settings = app::settings_from_json(json);
    return settings ? "" : settings.error().message;
  };
  CHECK(refusal("theme", "light").empty());
  CHECK(refusal("theme", "neon") == Mentions("neon"));
  CHECK(refusal("text_size", 900) == Mentions("from 100 to 150"));
}

TEST_CASE("a backup says what it would do to the appearance") {
  app::Settings ours;
  const app::Settings theirs{.theme = app::Theme::Light, .text_size = 125};
  CHECK(ours.describe_choices(theirs) ==
        std::vector<std::string>{"The colours become Light.", "Text size becomes 125%."});
  ours.take_choices(theirs);
  CHECK(ours == theirs);
}

}  // namespace
}  // namespace chance::test
