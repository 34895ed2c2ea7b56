// Drawing the dice. A kept die is raised, ringed and labelled, so colour is not the only sign.
#include "ui/games/yahtzee/dice_row.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "ui/art/die_art.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/pieces.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

constexpr float tag_height = 14;

void draw_rolled_die(Ui& ui, Rect place, const DiceRow& row, std::size_t index, bool hovered) {
  const bool kept = row.kept[index];
  const float slid =
      ease_out(ui.motion().since_change(concat("kept-", index), kept ? 1 : 0, 0.14F));
  const float raised = kept ? slid : 1 - slid;
  const Rect tag{place.x - space::tiny, place.bottom() + place.height * 0.03F,
                 place.width + space::small, tag_height};
  place.y -= place.height * (0.08F * raised + (hovered && !kept ? 0.02F : 0));

  const float hop = std::clamp(row.cheer * 2 - static_cast<float>(index) / 4, 0.0F, 1.0F);
  place.y -= place.height * hop * (1 - hop);

  const std::size_t rolled_by = row.tray.rolled_by(index);
  const Rect ring = place.inset(-place.width * 0.05F);
  ui.canvas().fill(ring, colour::gold.faded(0.18F * raised), ring.width * 0.24F);
  draw_die(ui.canvas(), place,
           {.face = row.tray.dice()[index],
            .tumble = rolled_by == row.latest_roll ? row.tumble : 1,
            .variant = kept ? 0 : static_cast<int>(rolled_by * dice_count + index) + 1});
  ui.canvas().outline(ring, colour::gold.faded(raised), ring.width * 0.24F,
                      place.width < 72 ? 2 : 3);
  if (kept || row.suggested[index]) {
    draw_label(ui, tag, kept ? "KEPT" : "keep?",
               {font::caption.bold(), kept ? colour::gold : colour::mint, Align::Centre});
  }
}

}  // namespace

std::optional<std::size_t> dice_row(Ui& ui, Rect area, const DiceRow& row) {
  const auto group = row_group(ui, area, "Dice");
  const app::DiceTray& tray = row.tray;
  area = area.inset(space::tiny, 0);
  area.cut_top(area.height * 0.09F);  // for a kept die to rise into
  area.cut_bottom(tag_height);

  std::optional<std::size_t> pressed;
  bool next = true;
  for (int index = 0; index < dice_count; ++index) {
    const auto at = static_cast<std::size_t>(index);
    const Rect place = die_place(area, index);
    const Face face = row.rolled || tray.entering() ? tray.dice()[at] : 0;
    const bool corrects = tray.can_take_back(at);
    const Interaction touch = ui.add({.role = Role::Button,
                                      .id = concat("die-", index + 1),
                                      .name = die_name(index, face),
                                      .rect = place.inset(-place.width * 0.07F),
                                      .look = die_look(face),
                                      .pressed = row.kept[at],
                                      .disabled = !tray.can_keep() && !corrects});
    if (touch.activated) pressed = at;

    if (face != 0) {
      draw_rolled_die(ui, place, row, at, touch.hovered);
    } else if (tray.entering()) {
      draw_missing_die(ui.canvas(), place, std::exchange(next, false));
    } else {
      const Face left_lying = tray.dice()[at] != 0 ? tray.dice()[at] : static_cast<Face>(index + 1);
      draw_die(ui.canvas(), place, {.face = left_lying, .opacity = 0.4F});
    }
  }
  return pressed;
}

std::optional<Face> keypad(Ui& ui, Rect area) {
  const auto group = row_group(ui, area, "Enter a die");
  const int rows = area.height >= 2 * size::touch ? 2 : 1;
  std::optional<Face> pressed;
  for (Face face = 1; face <= face_count; ++face) {
    const Rect key = area.cell(face - 1, face_count / rows, rows, space::tiny);
    const Interaction touch = ui.add({.role = Role::Button,
                                      .id = concat("enter-", face),
                                      .name = concat("Enter ", face),
                                      .rect = key,
                                      .look = die_look(face),
                                      .primary = face == 1});
    ui.canvas().fill(key, touched(colour::control, touch), size::control_radius);
    draw_die(ui.canvas(), key.inset(2, 6).fitted(1), {.face = face});
    if (touch.activated) pressed = face;
  }
  return pressed;
}

}  // namespace chance::ui
