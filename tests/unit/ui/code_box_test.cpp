// Breaking code into lines.
#include "ui/record/code_box.hpp"

#include <doctest/doctest.h>

#include "embedded_files.hpp"
#include "support/driver.hpp"

namespace chance::test {
namespace {

TEST_CASE("a command is broken between its words, and a seed wherever it must be") {
  ui::Ui ui({embedded_file("fonts/Inter-Regular.ttf"), embedded_file("fonts/Inter-Bold.ttf")});
  ui.begin_frame({.width = phone.width, .height = phone.height}, 0, 0, std::nullopt);
  const std::string command = "printf '%s' demo | sha256sum | while read byte; do echo $byte; done";
  const std::string seed(64, 'a');
  for (int width = 100; width < 400; width += 7) {
    const auto lines_of = [&](std::string_view text) {
      return ui::code_lines(ui, {"id", "Name", text}, static_cast<float>(width));
    };
    std::string whole;
    for (const std::string_view line : lines_of(command)) {
      whole += line;
      CHECK((line.ends_with(' ') || whole == command));
    }
    CHECK(whole == command);
    CHECK(lines_of(seed).size() > 1);
  }
  ui.end_frame();
}

}  // namespace
}  // namespace chance::test
