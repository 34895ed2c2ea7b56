// Drawing the dice. A kept die is raised, ringed and labelled, so colour is not the only sign.
#include "ui/play/dice_row.hpp"

#include <algorithm>

#include "base/message.hpp"
#include "base/text.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/pieces.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

constexpr float tag_height = 13;

void draw_rolled_die(Ui& ui, Rect place, const DiceRow& row, std::size_t index, bool hovered) {
  const DiceRow::Die& die = row.dice[index];
  const float slid =
      ease_out(ui.motion().since_change(concat("kept-", index), die.kept ? 1 : 0, 0.14F));
  const float raised = die.kept ? slid : 1 - slid;
  const Rect tag{place.x - space::tiny, place.bottom(), place.width + space::small, tag_height};
  place.y -= place.height * (0.08F * raised + (hovered && !die.kept ? 0.02F : 0));

  const auto last = static_cast<float>(std::max<std::size_t>(row.dice.size(), 2) - 1);
  const float hop = std::clamp(row.cheer * 2 - static_cast<float>(index) / last, 0.0F, 1.0F);
  place.y -= place.height * hop * (1 - hop);

  const Rect ring = place.inset(-place.width * 0.05F);
  ui.canvas().fill(ring, colour::gold_face.faded(0.18F * raised), ring.width * 0.24F);
  draw_die(ui.canvas(), place, die.look);
  ui.canvas().outline(ring, colour::gold_mark.faded(raised), ring.width * 0.24F,
                      place.width < 72 ? 2 : 3);
  if (!die.kept && !die.suggested) return;
  const char* const word = die.kept ? tr_in("under a die", "KEPT") : tr_in("under a die", "keep?");
  const Colour ink = die.kept ? colour::gold : colour::mint;
  if (ui.canvas().text_width(word, font::caption.bold()) > tag.width) {
    return draw_icon(ui.canvas(), tag, die.kept ? Icon::Check : Icon::Hint, ink);
  }
  draw_label(ui, tag, word, {font::caption.bold(), ink, Align::Centre});
}

Node die_node(const DiceRow& row, int index, Rect place) {
  const DiceRow::Die& die = row.dice[static_cast<std::size_t>(index)];
  const Face face = die.left_lying ? 0 : die.look.face;
  Node node{.role = Role::Button,
            .id = concat("die-", index + 1),
            .name = die_name(index, face),
            .rect = place.inset(-place.width * 0.07F),
            .look = die_look(face),
            .disabled = !die.enabled};
  if (row.use == DiceRow::Use::Reading) {
    node.role = Role::Image;
    if (die.kept) node.name = tr("Die {number}: {face}, kept", index + 1, face);
  } else if (row.use == DiceRow::Use::Keeping) {
    node.pressed = die.kept;
  } else if (face == 0) {
    node.name = tr("Die {number}: empty", index + 1);
    node.disabled = true;
  }
  return node;
}

}  // namespace

DiceRow::DiceRow(Use purpose, std::span<const Face> faces, std::span<const bool> kept)
    : use(purpose) {
  for (std::size_t at = 0; at < faces.size(); ++at) {
    dice.push_back({{faces[at]}, at < kept.size() && kept[at]});
  }
}

Rect row_die_place(Rect area, int index, int count) {
  area = area.inset(space::tiny, 0);
  area.cut_top(area.height * 0.09F);  // for a kept die to rise into
  area.cut_bottom(tag_height);
  return die_place(area, index, count);
}

std::optional<std::size_t> dice_row(Ui& ui, Rect area, const DiceRow& row) {
  const bool entering = row.use == DiceRow::Use::Entering;
  const auto group =
      row_group(ui, area, entering ? tr("Dice; press one to take it back") : tr("Dice"));
  std::optional<std::size_t> pressed;
  bool next = row.use != DiceRow::Use::Reading;
  const auto count = static_cast<int>(row.dice.size());
  for (int index = 0; index < count; ++index) {
    const auto at = static_cast<std::size_t>(index);
    const Rect place = entering ? die_place(area.inset(space::tiny), index, count)
                                : row_die_place(area, index, count);
    const Interaction touch = ui.add(die_node(row, index, place));
    if (touch.activated) pressed = at;

    const Face face = row.dice[at].look.face;
    if (row.dice[at].left_lying) {
      draw_die(ui.canvas(), place,
               {.face = face != 0 ? face : static_cast<Face>(index + 1), .opacity = 0.4F});
    } else if (face == 0) {
      draw_missing_die(ui.canvas(), place, std::exchange(next, false));
    } else {
      draw_rolled_die(ui, place, row, at, touch.hovered);
    }
  }
  return pressed;
}

void puzzle_dice(Ui& ui, Rect area, std::span<const Face> dice, std::vector<bool>& kept,
                 bool keepable) {
  DiceRow row(keepable ? DiceRow::Use::Keeping : DiceRow::Use::Reading, dice);
  for (std::size_t place = 0; place < kept.size(); ++place) row.dice[place].kept = kept[place];
  const auto pressed = dice_row(ui, area, row);
  for (std::size_t place = 0; keepable && place < kept.size(); ++place) {
    if (pressed == place || ui.key(concat(place + 1))) kept[place] = !kept[place];
  }
}

std::optional<Face> keypad(Ui& ui, Rect area) {
  const auto group = row_group(ui, area, tr("Enter a die"));
  const int rows = area.height >= 2 * size::touch ? 2 : 1;
  std::optional<Face> pressed;
  for (Face face = 1; face <= face_count; ++face) {
    const Rect key = area.cell(face - 1, face_count / rows, rows, space::tiny);
    const Interaction touch = ui.add({.role = Role::Button,
                                      .id = concat("enter-", face),
                                      .name = tr("Enter {face}", face),
                                      .rect = key,
                                      .look = die_look(face),
                                      .primary = face == 1});
    draw_control_face(ui.canvas(), key, touched(colour::control, touch));
    draw_die(ui.canvas(), key.inset(space::tiny, space::small).fitted(1), {.face = face});
    if (touch.activated || ui.key(concat(face))) pressed = face;
  }
  return pressed;
}

}  // namespace chance::ui
