// What is painted at the end of every game: no name and no score is cut, or out of sight.
#include <doctest/doctest.h>
#include <imgui.h>
#include <imgui_internal.h>

#include <algorithm>

#include "base/text.hpp"
#include "games/registry.hpp"
#include "games/yahtzee/solver/strategy.hpp"
#include "support/driver.hpp"
#include "support/fake_chances.hpp"
#include "support/tab.hpp"

namespace chance::test {
namespace {

// Whether the last picture takes an ellipsis from the atlas, in any font and size.
bool paints_ellipsis() {
  const ImVector<ImDrawVert>& vertices = ImGui::GetBackgroundDrawList()->VtxBuffer;
  auto& fonts = ImGui::GetIO().Fonts->Builder->BakedPool;
  for (int index = 0; index < fonts.Size; ++index) {
    for (const ImFontGlyph& glyph : fonts[index].Glyphs) {
      const auto shows_glyph = [&](const ImDrawVert& vertex) {
        return vertex.uv.x == glyph.U0 && vertex.uv.y == glyph.V0;
      };
      if (glyph.Codepoint == U'…' && std::ranges::any_of(vertices, shows_glyph)) return true;
    }
  }
  return false;
}

// The result's headline, and each player's place in the ranking.
void check_scores_in_view(const ui::Frame& frame) {
  const ui::Node* const scroll = frame.find("ending");
  if (scroll == nullptr) return;
  for (const ui::Node& node : frame.nodes) {
    const bool headline = node.role == ui::Role::Heading && node.id.starts_with("ending");
    if (!headline && !node.name.starts_with("Card of ")) continue;
    CAPTURE(node.name);
    CHECK(node.rect.bottom() <= scroll->rect.bottom() + 0.5F);
  }
}

void play_to_the_end(FakePlatform& platform, Driver& driver, const Rules& rules,
                     std::vector<Player> players) {
  REQUIRE(driver.app().games().start_game(rules, {std::string(rules.info.id), std::move(players)}));
  app::GameSession& session = driver.app().games().session(rules);
  while (!session.match().finished()) make_any_move(session);
  driver.settle();
  // Or the wait for the coach would show an ellipsis of its own.
  if (const auto variant = yahtzee::parse_rule_set(rules.info.id, std::nullopt)) {
    platform.jobs.report_to(
        concat("solve ", rule_set_id(*variant)),
        {jobs::Report::Kind::Finished, 1, yahtzee::Strategy(*variant).to_bytes()});
    driver.wait(0);
    answer_win_jobs(platform.jobs);
  }
}

TEST_CASE("the search for an ellipsis finds one") {
  FakePlatform platform;
  Driver driver(platform);
  CHECK(driver.shows("Deal…"));
  CHECK(paints_ellipsis());
}

TEST_CASE("no name or score is cut at any ending, at any size") {
  const std::vector<Player> people = {{"Christopher"},  {"Alexandrina"}, {"Mary-Margaret"},
                                      {"Grandma Rose"}, {"Wolfgang"},    {"Maximilian"}};
  for (const char* game : {"yahtzee", "yatzy", "pad", "war", "lottery", "21", "pig"}) {
    const Rules& rules = **find_game(game);
    for (const int seats : {1, 2, 4, 6}) {
      if (seats < rules.info.least_players || seats > rules.info.most_players) continue;
      FakePlatform platform;
      Driver driver(platform, concat("#/", game));
      play_to_the_end(platform, driver, rules, {people.begin(), people.begin() + seats});
      for (const ScreenSize size : viewports) {
        driver.resize(size);
        driver.wait(0);
        CAPTURE(
            concat(game, " for ", seats, " at ", fixed(size.width, 0), "×", fixed(size.height, 0)));
        CHECK_FALSE(paints_ellipsis());
        check_scores_in_view(driver.frame());
      }
    }
  }
}

}  // namespace
}  // namespace chance::test
