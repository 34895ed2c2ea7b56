// Drawing and rolling the table's dice.
#include "ui/screens/table/dice_panel.hpp"

#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "ui/art/die_art.hpp"
#include "ui/screens/table/odds_link.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/pieces.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

std::string frequency(roll::Outcome outcome) {
  return tr("{share} of rolls", percent(roll::probability(outcome)));
}

void dice_row(Ui& ui, Rect area, const roll::State& state, float tumble) {
  const auto row = row_group(ui, area);
  for (int index = 0; index < dice_count; ++index) {
    const Rect place = die_place(area, index);
    const Face face = state.dice ? (*state.dice)[static_cast<std::size_t>(index)] : 0;
    ui.add({.role = Role::Image,
            .name = die_name(index, face),
            .rect = place,
            .look = die_look(face)});

    // Until the first roll they lie in a straight line, showing 1 to 5.
    const DieLook waiting{.face = static_cast<Face>(index + 1)};
    const DieLook rolled{face, tumble, state.rolls * dice_count + index};
    draw_die(ui.canvas(), place, state.dice ? rolled : waiting);
  }
}

// The result is known at once, but is drawn only as the dice come to rest.
void result_box(Ui& ui, Rect rect, const roll::State& state, float tumble) {
  ui.canvas().fill(rect, colour::paper, size::control_radius);
  const auto outcome = state.dice ? std::optional(roll::classify(*state.dice)) : std::nullopt;
  const std::string name(outcome ? roll::outcome_name(*outcome) : "");
  ui.add({.role = Role::TextField,
          .id = "result",
          .name = tr("Result"),
          .rect = rect,
          .value = name,
          .read_only = true});

  Rect inside = rect.inset(rect.width < 200 ? space::small : space::large, space::tiny);
  if (!outcome) {
    draw_label(ui, inside, tr("Press Roll to begin"), {.colour = colour::ink_muted});
    return;
  }
  const float shown = result_opacity(tumble);
  const bool one_line = inside.width >= 280;
  const std::string odds = frequency(*outcome);
  const Rect aside = one_line
                         ? inside.cut_right(ui.canvas().text_width(odds, font::small), space::small)
                         : inside.cut_bottom(font::small.line_height());
  draw_label(ui, inside, name, {font::heading, colour::ink.faded(shown)});
  label(ui, aside, odds, {font::small, colour::ink_muted.faded(shown)});
}

void throw_dice(Ui& ui, app::Table& table) {
  table.roll();
  ui.sound(app::Sound::Dice);
  const Dice& dice = *table.dice().dice;
  const roll::Outcome outcome = roll::classify(dice);
  ui.announce(tr("{dice}: {result}, {share} of rolls", format_faces(dice, ", "),
                 roll::outcome_name(outcome), percent(roll::probability(outcome))));
}

}  // namespace

void dice_panel(Ui& ui, const app::Table& table, Rect rect) {
  const roll::State& state = table.dice();
  const bool compact = rect.height < dice_panel_height;
  auto dice = panel(ui, rect, compact ? "" : tr("Dice"),
                    state.rolls > 0 ? tr("Roll {number}", grouped(state.rolls)) : "");

  Rect roll_place = dice.content.cut_bottom(size::main_action, ui.gap());
  Rect result_place = roll_place;
  if (compact || roll_place.width >= 480) {
    roll_place = result_place.cut_left(result_place.width * 0.3F, ui.gap());
  } else {
    result_place = dice.content.cut_bottom(size::main_action, ui.gap());
  }

  const float tumble = ui.motion().since_change("table-roll", state.rolls, tumble_seconds);
  dice_row(ui, dice.content, state, tumble);
  const bool pressed = button(ui, roll_place, primary_button("roll", tr_in("verb", "Roll")));
  result_box(ui, result_place, state, tumble);
  if (!compact) odds_link(ui, rect, tr("Dice"), dice_odds_link);
  if (pressed || ui.key("r")) ui.act([&ui](app::App& app) { throw_dice(ui, app.table()); });
}

}  // namespace chance::ui
