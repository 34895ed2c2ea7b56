// Both themes meet WCAG AA.
#include <doctest/doctest.h>

#include "support/painted_faults.hpp"
#include "ui/widgets/controls.hpp"

namespace chance::test {
namespace {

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
  check_contrast({text, text_muted, gold, mint, coral}, surfaces, least_text_contrast);
  check_contrast({text, text_muted}, {hovered(control), hovered(chrome)}, least_text_contrast);
  check_contrast({focus, gold_mark, mint_mark, chosen}, surfaces, least_mark_contrast);
  check_contrast({on_chosen}, {chosen, hovered(chosen), held(chosen)}, least_text_contrast);

  check_contrast({ink, ink_muted, ink_green, ink_blue}, {paper, paper_shade, paper_green},
                 least_text_contrast);
  check_contrast({red}, {paper}, least_text_contrast);
  check_contrast({paper}, {ink_green, red}, least_text_contrast);
  check_contrast({ink},
                 {gold_face, hovered(gold_face), held(gold_face), mint_face, coral_face, blue_face},
                 least_text_contrast);

  // A die, a card or a field is told from the table by its face in Felt, and by its edge in Light.
  check_contrast({paper}, surfaces, least_mark_contrast, {ui::Theme::Felt});
  check_contrast({edge}, surfaces, least_mark_contrast, {ui::Theme::Light});
}

}  // namespace
}  // namespace chance::test
