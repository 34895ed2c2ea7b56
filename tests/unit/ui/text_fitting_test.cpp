// How the widgets fit text to its room, judged by what is painted.
#include <doctest/doctest.h>
#include <imgui.h>

#include <functional>

#include "base/text.hpp"
#include "embedded_files.hpp"
#include "support/driver.hpp"
#include "support/mentions.hpp"
#include "support/painted_faults.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::test {
namespace {

// A small phone's screen with nothing on it but a panel's colour.
class Slate {
 public:
  // Each painted line and its size: "Roll 16 | Hold 16".
  std::string paint(float text_scale, const std::function<void(ui::Ui&)>& widgets) {
    passes_ = 0;
    do {
      REQUIRE(++passes_ <= 2);
      ui_.begin_frame({.width = small_phone.width,
                       .height = small_phone.height,
                       .text_scale = text_scale,
                       .lists_painted_text = true},
                      0, 0, std::nullopt);
      ui_.canvas().fill(ui_.viewport(), ui::colour::panel);
      widgets(ui_);
      ui_.end_frame();
    } while (ui_.motion().take_redraw());
    std::vector<std::string> lines;
    for (const ui::PaintedText& line : frame().painted)
      lines.push_back(concat(line.text, ' ', fixed(line.size, 0)));
    return join(lines, " | ");
  }

  const ui::Frame& frame() const { return ui_.frame(); }
  int passes() const { return passes_; }

 private:
  ui::Ui ui_{{embedded_file("fonts/Inter-Regular.ttf"), embedded_file("fonts/Inter-Bold.ttf")}};
  int passes_ = 0;
};

TEST_CASE("a label grows as far as its room allows, and no further than was asked") {
  Slate slate;
  const auto in_room = [&](float scale, float width, float height) {
    return slate.paint(scale, [&](ui::Ui& ui) { label(ui, {0, 0, width, height}, "Chance"); });
  };
  CHECK(in_room(1, 300, 100) == "Chance 16");
  CHECK(in_room(1.25F, 300, 100) == "Chance 20");
  CHECK(in_room(1.5F, 300, 100) == "Chance 24");
  CHECK(in_room(1.5F, 300, 22) == "Chance 18");
  CHECK(in_room(1.5F, 74, 100) == "Chance 20");
  CHECK(in_room(1.5F, 52, 100) == "Chance 14");
}

TEST_CASE("a button's long text takes two lines") {
  Slate slate;
  CHECK(slate.paint(1, [](ui::Ui& ui) {
    button(ui, {0, 0, 120, 44}, {"a", "Eine Sicherung exportieren"});
  }) == "Eine Sicherung 15 | exportieren 15");
  CHECK(slate.frame().clipped.empty());
}

TEST_CASE("a word that is a little too wide in the smallest size is narrowed, and stays whole") {
  Slate slate;
  float right = 0;
  int letters = 0;
  const auto in_share_of_its_width = [&](float share) {
    slate.paint(1, [&](ui::Ui& ui) {
      const float width = share * ui.canvas().text_width("Rückgängig", ui::font::caption);
      ui.canvas().push_clip({0, 0, width, 20});
      const int first = ui.canvas().list().VtxBuffer.Size;
      draw_label(ui, {0, 0, width, 20}, "Rückgängig");
      const ImVector<ImDrawVert>& vertices = ui.canvas().list().VtxBuffer;
      right = 0;
      for (int at = first; at < vertices.Size; ++at)
        right = std::max(right, vertices[at].pos.x / width);
      ui.canvas().pop_clip();
      letters = (vertices.Size - first) / 4;
    });
  };
  in_share_of_its_width(0.86F);
  CHECK(slate.frame().clipped.empty());
  CHECK(letters == 10);
  CHECK(right == doctest::Approx(1).epsilon(0.02));
  in_share_of_its_width(0.8F);
  CHECK(slate.frame().clipped.size() == 1);
}

TEST_CASE("only a word that no line could hold breaks at its hyphens") {
  Slate slate;
  const auto in_width = [&](float width) {
    return slate.paint(
        1, [&](ui::Ui& ui) { paragraph(ui, {0, 0, width, 200}, "Die St.-Petersburg-Lotterie"); });
  };
  CHECK(in_width(190) == "Die 16 | St.-Petersburg-Lotterie 16");
  CHECK(in_width(150) == "Die St.- 16 | Petersburg-Lotterie 16");
}

TEST_CASE("a number stays with its word, and a list breaks between its items") {
  Slate slate;
  const auto in_width = [&](float width, std::string_view text) {
    return slate.paint(1, [&](ui::Ui& ui) { paragraph(ui, {0, 0, width, 200}, text); });
  };
  CHECK(in_width(150, "It is best to keep 2 3 4") == "It is best to 16 | keep 2 3 4 16");
  CHECK(in_width(170, "1 March · Assisted · Set seed") == "1 March · Assisted 16 | Set seed 16");
  CHECK(in_width(170, "1 March · With some help") == "1 March 16 | With some help 16");
  // Not at the cost of a line, nor of one that is half empty.
  CHECK(in_width(150, "It costs you 10.7 points.") == "It costs you 10.7 16 | points. 16");
  CHECK(in_width(70, "Player 1 wins") == "Player 1 16 | wins 16");

  const auto in_label = [&](float width, std::string_view text) {
    return slate.paint(1.5F, [&](ui::Ui& ui) { label(ui, {0, 0, width, 60}, text); });
  };
  CHECK(in_label(72, "3 hands") == "3 hands 18");
  CHECK(in_label(80, "Roll · 52.3%") == "Roll 24 | 52.3% 24");
}

TEST_CASE("neighbours share one size, for as long as one of them needs it") {
  Slate slate;
  const auto beside = [&](std::string_view other, bool is_name = false) {
    return slate.paint(1.5F, [&](ui::Ui& ui) {
      label(ui, {0, 0, 130, 30}, "Ones");
      label(ui, {0, 30, 130, 30}, other, {.may_shorten = is_name});
      const auto elsewhere = panel(ui, {0, 100, 300, 100});
      label(ui, {0, 100, 130, 30}, "Twos");
    });
  };
  CHECK(beside("Three of a Kind") == "Ones 17 | Three of a Kind 17 | Twos 24");
  beside("Three of a Kind");
  CHECK(slate.passes() == 1);
  CHECK(beside("Fours") == "Ones 24 | Fours 24 | Twos 24");
  CHECK(beside("Maximiliana-Theresia", true).starts_with("Ones 16 | Maximiliana-Theresia 1"));
}

TEST_CASE("a paragraph keeps all its words in any room that its usual size would fit") {
  const std::string_view text =
      "Keep the three fours and roll the other two dice for a full house.";
  Slate slate;
  for (int width = 80; width < 360; width += 35) {
    float usual = 0;
    slate.paint(1,
                [&](ui::Ui& ui) { usual = paragraph_height(ui, static_cast<float>(width), text); });
    for (const float share : {1.0F, 1.3F, 3.0F}) {
      const ui::Rect room{0, 0, static_cast<float>(width),
                          std::min(usual * share, small_phone.height)};
      slate.paint(1.5F, [&](ui::Ui& ui) { paragraph(ui, room, text); });
      std::vector<std::string> lines;
      for (const ui::PaintedText& line : slate.frame().painted) {
        CHECK(line.size >= 16);
        CHECK(line.box.right() <= room.right() + 1);
        CHECK(line.box.bottom() <= room.bottom());
        lines.push_back(line.text);
      }
      CHECK(join(lines, " ") == text);
    }
  }
}

TEST_CASE("the check of painted text finds what is faint or runs together, unless it is covered") {
  Slate slate;
  const auto faults = [&](ui::Colour ground, float second_at, bool covered = false) {
    slate.paint(1, [&](ui::Ui& ui) {
      ui.canvas().fill({0, 0, 200, 30}, ground, 8);
      draw_label(ui, {0, 0, 100, 30}, "First");
      if (covered) ui.canvas().fill({0, 0, 200, 30}, ui::colour::control);
      draw_label(ui, {second_at, 0, 100, 30}, "Second");
    });
    return join(painted_faults(slate.frame()), "\n");
  };
  CHECK(faults(ui::colour::control, 100).empty());
  CHECK(faults(ui::colour::gold_face, 100) == Mentions("\"First\" is too faint: fdfbf5 on f2c14e"));
  CHECK(faults(ui::colour::white.faded(0.5F), 100) == Mentions("too faint"));
  CHECK(faults(ui::colour::control, 20) == Mentions("\"Second\" runs into \"First\""));
  CHECK(faults(ui::colour::control, 33) == Mentions("\"Second\" touches \"First\""));
  CHECK(faults(ui::colour::gold_face, 20, true).empty());
}

}  // namespace
}  // namespace chance::test
