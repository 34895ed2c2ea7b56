// Drawing the banner for five alike.
#include "ui/games/yahtzee/cheer.hpp"

#include <algorithm>

#include "base/message.hpp"
#include "ui/art/confetti.hpp"

namespace chance::ui {

void draw_cheer(Ui& ui, Rect area, const yahtzee::Situation& situation, float progress) {
  if (progress <= 0 || progress >= 1) return;
  Canvas& canvas = ui.canvas();
  const int bonus = situation.standing.yahtzee_bonus(situation.rules);
  const Message name = variant_of(situation.rules).name;
  // Translators: The cheer for five alike: "Yahtzee!"
  const std::string text = bonus > 0 ? tr("{box}! +{bonus}", name, bonus) : tr("{box}!", name);
  const Font font = canvas.text_width(text, font::display) + 3 * space::huge <= area.width
                        ? font::display
                        : font::title;
  const float opacity = std::min({1.0F, progress * 10, (1 - progress) * 5});
  const float risen = ease_out(std::min(1.0F, progress * 5));
  const Rect banner = Rect::around(area.centre() + Point{0, (1 - risen) * size::main_action},
                                   canvas.text_width(text, font) + 2 * space::huge,
                                   font.line_height() + space::huge);
  draw_confetti(canvas, ui.viewport(), area.centre(), progress);
  canvas.fill(banner, colour::panel.faded(opacity), size::panel_radius);
  canvas.outline(banner, colour::gold_mark.faded(opacity), size::panel_radius, 3);
  canvas.centred_text(banner.centre(), text, font, colour::gold.faded(opacity));
}

}  // namespace chance::ui
