// The check that every frame of the other tests goes through must itself be able to fail.
#include <doctest/doctest.h>

#include "base/text.hpp"
#include "embedded_files.hpp"
#include "support/driver.hpp"
#include "support/mentions.hpp"
#include "ui/widgets/text.hpp"

namespace chance::test {
namespace {

// The faults of a frame that holds only this text, drawn and not described.
std::string faults_of_text(std::string_view text, float width, bool may_shorten, int lines = 0) {
  ui::Ui ui({embedded_file("fonts/Inter-Regular.ttf"), embedded_file("fonts/Inter-Bold.ttf")});
  ui.begin_frame({.width = phone.width, .height = phone.height}, 0, 0, std::nullopt);
  const ui::Rect rect{0, 0, width, static_cast<float>(lines) * ui::font::body.line_height()};
  (lines > 0 ? ui::draw_paragraph : ui::draw_label)(ui, rect, text, {.may_shorten = may_shorten});
  ui.end_frame();
  return join(layout_faults(ui.frame(), phone), "\n");
}

TEST_CASE("the layout check finds each kind of fault") {
  ui::Frame frame;
  frame.nodes = {{.role = ui::Role::Button, .id = "a", .name = "A", .rect = {0, 0, 50, 50}},
                 {.role = ui::Role::Button, .id = "b", .name = "B", .rect = {50, 0, 50, 50}}};
  CHECK(layout_faults(frame, phone).empty());
  const auto fault_with = [&](ui::Rect rect) {
    frame.nodes[1].rect = rect;
    return join(layout_faults(frame, phone), "\n");
  };
  CHECK(fault_with({40, 0, 50, 50}) == Mentions("overlaps"));
  CHECK(fault_with({340, 0, 50, 50}) == Mentions("cut off"));
  CHECK(fault_with({50, 700, 50, 50}) == Mentions("cut off"));
  CHECK(fault_with({50, 0, 20, 50}) == Mentions("too small"));
}

TEST_CASE("the layout check finds a notice that covers a control or is out of sight") {
  ui::Frame frame;
  frame.nodes = {{.role = ui::Role::Button, .id = "a", .name = "A", .rect = {0, 0, 50, 50}},
                 {.name = "Some text", .rect = {0, 50, 200, 50}},
                 {.role = ui::Role::Region, .id = "notice", .floating = true}};
  const auto fault_with = [&](ui::Rect rect) {
    frame.nodes[2].rect = rect;
    return join(layout_faults(frame, phone), "\n");
  };
  CHECK(fault_with({0, 50, 200, 50}).empty());
  CHECK(fault_with({40, 40, 200, 50}) == Mentions("the notice covers \"A\""));
  CHECK(fault_with({0, 620, 200, 50}) == Mentions("out of sight"));
}

TEST_CASE("the layout check finds a number that is cut short, whatever text it is in") {
  for (const bool may_shorten : {false, true}) {
    CHECK(faults_of_text("135", 40, may_shorten).empty());
    CHECK(faults_of_text("135", 16, may_shorten) == Mentions("\"135\" does not fit"));
    CHECK(faults_of_text("Bonus 1,350", 40, may_shorten) == Mentions("does not fit"));
  }
  CHECK(faults_of_text("Ann scored 1,000 and then 2,000", 100, true, 1) ==
        Mentions("does not fit"));
}

TEST_CASE("words that may be shortened give way to the numbers among them") {
  const std::string name(40, 'W');
  CHECK(faults_of_text(name, 40, true).empty());
  CHECK(faults_of_text(name, 40, false) == Mentions("does not fit"));
  CHECK(faults_of_text(concat(name, " 295, ", name, " 243"), 160, true).empty());
  CHECK(faults_of_text(concat(name, ' ', name, " scored 135"), 160, true, 2).empty());
}

}  // namespace
}  // namespace chance::test
