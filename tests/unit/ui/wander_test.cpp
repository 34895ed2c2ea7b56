// Random use of the whole interface, at the real viewports and at sizes in between. The driver
// checks the layout of every frame, and the sanitizers check the rest.
#include <doctest/doctest.h>

#include <set>

#include "base/text.hpp"
#include "support/driver.hpp"
#include "ui/screens/screen_list.hpp"

namespace chance::test {
namespace {

// Common screens less their browsers' bars, and the corners of each shape.
constexpr auto odd_sizes = std::to_array<ScreenSize>({
    {390, 664}, {412, 839},  {360, 900},   {600, 900},   {699, 640},  {700, 700},  {820, 1100},
    {844, 360}, {932, 400},  {640, 599},   {1400, 380},  {1024, 600}, {1024, 700}, {1280, 560},
    {800, 600}, {1366, 625}, {2560, 1300}, {3840, 2160}, {320, 480},  {700, 600},
});

constexpr auto texts = std::to_array<std::string_view>(
    {"", "7", "2.5", "demo", "%s ##x", "李雷", "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW"});

constexpr auto shortcuts =
    std::to_array<std::string_view>({"r", "1", "3", "6", "e", "Escape", "ArrowDown", "ArrowRight"});

template <class Items>
const auto& pick(const Items& items, ByteSource& luck) {
  return items[static_cast<std::size_t>(luck.below(static_cast<int>(items.size())))];
}

void use_a_control(Driver& driver, ByteSource& luck) {
  std::vector<const ui::Node*> controls;
  for (const ui::Node& node : driver.frame().nodes) {
    const bool leaves = node.role == ui::Role::Link;
    if (node.is_control() && !node.inert && !node.disabled && !leaves) controls.push_back(&node);
  }
  if (controls.empty()) return;
  const ui::Node& control = *pick(controls, luck);
  if (control.role == ui::Role::TextField) {
    driver.send({ui::Event::Kind::Text, control.id, std::string(pick(texts, luck))});
  } else {
    driver.send({ui::Event::Kind::Activate, control.id});
  }
}

void act(Driver& driver, ByteSource& luck) {
  switch (luck.below(8)) {
    case 0:
      driver.resize(luck.below(2) == 0 ? pick(viewports, luck) : pick(odd_sizes, luck));
      break;
    case 1: driver.press(pick(shortcuts, luck)); break;
    case 2: driver.wait(0.25 * luck.below(8)); break;
    default: use_a_control(driver, luck);
  }
}

TEST_CASE("no sequence of presses, keys, waits and sizes breaks a screen") {
  FakePlatform platform;
  Driver driver(platform);
  driver.allow_motion();
  SeedStream luck(*Seed::parse("wander"), "actions");
  std::set<std::string> seen;
  for (const ui::ListedScreen& screen : ui::all_screens()) {
    driver.go(concat("#/", screen.page));
    for (const ScreenSize size : odd_sizes) driver.resize(size);
    driver.try_viewports();
    for (int action = 0; action < 80; ++action) {
      act(driver, luck);
      for (const ui::Node& node : driver.frame().nodes) {
        if (node.role == ui::Role::Dialog) seen.insert(node.id);
      }
    }
  }
  CHECK(seen.contains("lineup"));
  CHECK(seen.contains("help-dialog"));
}

}  // namespace
}  // namespace chance::test
