// Entering dice and marking a scorecard.
#include "ui/games/yahtzee/advisor/form_panels.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "ui/art/die_art.hpp"
#include "ui/games/yahtzee/coach/box_sheet.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/pieces.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

using app::AdvisorForm;

void draw_dice(Ui& ui, Rect area, AdvisorForm& form) {
  const auto group = row_group(ui, area, "Dice; press one to take it back");
  const auto next = std::find(form.dice.begin(), form.dice.end(), 0) - form.dice.begin();
  for (int index = 0; Face& face : form.dice) {
    const Rect place = die_place(area, index);
    const Interaction touch =
        ui.add({.role = Role::Button,
                .id = concat("die-", index + 1),
                .name = face == 0 ? concat("Die ", index + 1, ": empty") : die_name(index, face),
                .rect = place,
                .look = die_look(face),
                .disabled = face == 0});
    if (face == 0) {
      draw_missing_die(ui.canvas(), place, index == next);
    } else {
      draw_die(ui.canvas(), place, {.face = face});
    }
    if (touch.activated) face = 0;
    ++index;
  }
}

// Returns whether Undo has just been pressed.
bool draw_keypad(Ui& ui, Rect area, AdvisorForm& form, bool can_undo) {
  const auto group = row_group(ui, area, "Enter a die");
  const int rows = area.height > size::main_action ? 2 : 1;
  const int columns = face_count / rows;
  const Rect corner = area.cut_right(area.width / static_cast<float>(columns + 1) - 3, space::tiny);
  for (Face face = 1; face <= face_count; ++face) {
    const Rect key = area.cell(face - 1, columns, rows, space::tiny);
    const bool pressed =
        button(ui, key, {concat("enter-", face), concat(face), concat("Enter ", face)});
    if (pressed || ui.key(concat(face))) form.enter_die(face);
  }
  if (ui.key("Backspace")) form.erase_last_die();
  return button(ui, corner,
                {.id = "undo", .name = "Undo", .icon = Icon::Undo, .disabled = !can_undo});
}

void draw_card_controls(Ui& ui, Rect area, AdvisorForm& form) {
  Button clear{.id = "clear", .text = "New game", .icon = Icon::Restart};
  if (area.width < 480) clear.name = std::exchange(clear.text, "");
  clear.disabled = form == AdvisorForm{.rules = form.rules};
  const Rect corner = area.cut_right(button_width(ui, clear), space::small);
  const std::array<std::string, 2> jokers = {"Official rules", "Free joker"};
  const int chosen = static_cast<int>(form.rules);
  if (const auto picked = segmented(ui, area, "rules", "Rules", jokers, chosen)) {
    form.rules = static_cast<yahtzee::RuleSet>(*picked);
  }
  if (button(ui, corner, clear)) form = {.rules = form.rules};
}

}  // namespace

bool advisor_dice(Ui& ui, Rect area, AdvisorForm& form, bool can_undo) {
  const bool headed = ui.shape() != Shape::Narrow;
  auto scope = panel(ui, area, headed ? "Yahtzee Advisor" : "");
  Rect& room = scope.content;
  Rect last_row = room.cut_bottom(size::touch, space::small);
  const bool one_row = last_row.width > 500;
  const bool two_key_rows = last_row.width < 300;
  const Rect keys =
      one_row ? last_row.cut_left(last_row.width * 0.54F, space::large)
              : room.cut_bottom(two_key_rows ? 2 * size::touch + space::tiny : size::touch,
                                space::small);
  draw_dice(ui, one_row ? room.inset(0, space::small) : room, form);
  const bool undo = draw_keypad(ui, keys, form, can_undo);

  const std::array<std::string, 3> rolls = {"1st roll", "2nd roll", "3rd roll"};
  const int last = yahtzee::rolls_per_turn - 1;
  if (const auto picked =
          segmented(ui, last_row, "roll", "These dice are the", rolls, last - form.rolls_left)) {
    form.rolls_left = last - *picked;
  }
  return undo;
}

void advisor_scorecard(Ui& ui, Rect area, AdvisorForm& form) {
  const auto region = ui.open({.role = Role::Region, .name = "Scorecard", .rect = area});
  const Rect controls = area.cut_bottom(size::touch, space::small);
  const yahtzee::Situation shown{form.rules, {form.open, 0, form.yahtzee_scored}, form.dice};
  if (const auto box = box_sheet(ui, area, shown, SheetUse::Marking)) form.toggle(*box);

  Rect total = upper_total_cell(area);
  const Rect field = total.cut_right(size::main_action, space::tiny).moved({space::tiny, 0});
  const Rect box = field.centred(field.width, size::touch);
  const bool invalid = !form.standing();
  draw_label(ui, total, total.width > 72 ? "Upper total" : "Upper",
             {font::small.bold(), invalid ? colour::red : colour::ink});
  text_field(ui, box, {"upper", "Upper total", true, invalid}, form.upper);
  if (!invalid) ui.canvas().outline(box, colour::ink_muted, size::control_radius);
  draw_card_controls(ui, controls, form);
}

}  // namespace chance::ui
