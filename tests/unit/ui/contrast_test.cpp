// Both themes meet WCAG AA.
#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

#include "base/sha256.hpp"
#include "base/text.hpp"
#include "ui/widgets/controls.hpp"

namespace chance::test {
namespace {

constexpr double least_for_text = 4.5;
constexpr double least_for_marks = 3;

// WCAG 2's relative luminance.
double luminance(ui::Rgba colour) {
  const auto linear = [](double channel) {
    channel /= 255;
    return channel <= 0.04045 ? channel / 12.92 : std::pow((channel + 0.055) / 1.055, 2.4);
  };
  return 0.2126 * linear(colour.red) + 0.7152 * linear(colour.green) + 0.0722 * linear(colour.blue);
}

double contrast(ui::Rgba one, ui::Rgba other) {
  const double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return std::max(ratio, 1 / ratio);
}

std::string hex_of(ui::Rgba colour) {
  return to_hex(std::array{colour.red, colour.green, colour.blue});
}

void check_contrast(std::initializer_list<ui::Colour> marks,
                    std::initializer_list<ui::Colour> grounds, double least,
                    std::initializer_list<ui::Theme> themes = {ui::Theme::Felt, ui::Theme::Light}) {
  for (const ui::Theme theme : themes) {
    for (const ui::Colour mark : marks) {
      for (const ui::Colour ground : grounds) {
        INFO(hex_of(mark.in(theme)), " on ", hex_of(ground.in(theme)));
        CHECK(contrast(mark.in(theme), ground.in(theme)) >= least);
      }
    }
  }
}

ui::Colour hovered(ui::Colour face) { return ui::touched(face, {.hovered = true}); }
ui::Colour held(ui::Colour face) { return ui::touched(face, {.held = true}); }

TEST_CASE("the palette meets WCAG AA in both themes") {
  using namespace ui::colour;
  CHECK(contrast(black.felt, white.felt) == doctest::Approx(21));
  CHECK(contrast(ui::Rgba::hex(0x767676), white.felt) == doctest::Approx(4.54).epsilon(0.001));

  const auto surfaces = {cloth, cloth_shade, chrome, panel, control, held(control)};
  check_contrast({text, text_muted, gold, mint, coral}, surfaces, least_for_text);
  check_contrast({text, text_muted}, {hovered(control), hovered(chrome)}, least_for_text);
  check_contrast({focus, gold_mark, mint_mark, chosen}, surfaces, least_for_marks);
  check_contrast({on_chosen}, {chosen, hovered(chosen), held(chosen)}, least_for_text);

  check_contrast({ink, ink_muted, ink_green, ink_blue}, {paper, paper_shade, paper_green},
                 least_for_text);
  check_contrast({red}, {paper}, least_for_text);
  check_contrast({paper}, {ink_green, red}, least_for_text);
  check_contrast({ink},
                 {gold_face, hovered(gold_face), held(gold_face), mint_face, coral_face, blue_face},
                 least_for_text);

  // A die, a card or a field is told from the table by its face in Felt, and by its edge in Light.
  check_contrast({paper}, surfaces, least_for_marks, {ui::Theme::Felt});
  check_contrast({edge}, surfaces, least_for_marks, {ui::Theme::Light});
}

}  // namespace
}  // namespace chance::test
