// Placing dice, and drawing players.
#include "ui/widgets/pieces.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "games/dice/dice.hpp"
#include "ui/art/icons.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {

float result_opacity(float tumble) { return std::clamp((tumble - 0.7F) / 0.3F, 0.0F, 1.0F); }

Rect die_place(Rect area, int index) {
  constexpr float gap_share = 0.16F;
  constexpr float largest = 128;
  constexpr float row_in_dice = dice_count + (dice_count - 1) * gap_share;
  const float side = std::min({area.width / row_in_dice, area.height, largest});
  return area.centred(side * row_in_dice, side).column(index, dice_count, side * gap_share);
}

void draw_missing_die(Canvas& canvas, Rect place, bool next) {
  const float radius = place.width / 5;
  canvas.fill(place, colour::chrome.faded(0.5F), radius);
  canvas.outline(place, next ? colour::gold : colour::line, radius, 2);
}

std::string die_name(int index, int face) {
  return concat("Die ", index + 1, ": ", face == 0 ? "not rolled" : concat(face));
}

std::string die_look(int face) { return concat("die face-", face); }

void player_chip(Ui& ui, Rect rect, const PlayerChip& chip) {
  ui.add({.name = concat(chip.player.name, chip.figure.empty() ? "" : ": ", chip.figure,
                         chip.has_turn ? " (their turn)" : ""),
          .rect = rect});
  Canvas& canvas = ui.canvas();
  draw_panel(canvas, rect);
  if (chip.has_turn) canvas.outline(rect, colour::gold, size::panel_radius, 2);

  Rect inside = rect.inset(space::medium, 0);
  const Icon who = chip.player.is_person() ? Icon::Person : Icon::Bot;
  draw_icon(canvas, inside.cut_left(space::large, space::small).fitted(1),
            chip.has_turn ? Icon::Play : who, chip.has_turn ? colour::gold : colour::text_muted);
  const Font figure_font = ui.is_roomy() ? font::heading : font::body.bold();
  draw_label(ui, inside.cut_right(canvas.text_width(chip.figure, figure_font), space::tiny),
             chip.figure, {figure_font});
  draw_label(ui, inside, chip.player.name,
             {.font = chip.has_turn ? font::body.bold() : font::body, .may_shorten = true});
}

}  // namespace chance::ui
