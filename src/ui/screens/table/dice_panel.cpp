// Drawing, holding and rolling the table's dice.
#include "ui/screens/table/dice_panel.hpp"

#include <algorithm>
#include <utility>

#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "games/roll/roll.hpp"
#include "ui/art/die_art.hpp"
#include "ui/art/pen.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/held_die.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/pieces.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

constexpr float recent_sets_height = 36;

Button set_button(const std::string& text, bool chosen) {
  constexpr std::size_t longest = 14;
  const std::string name = dice::set_name(text);
  return {.id = "set-" + text,
          .text = text.size() > longest ? text.substr(0, longest - 2) + "…" : name,
          .name = name,
          .pressed = chosen};
}

}  // namespace

float DicePanel::extra_height() const {
  const std::size_t count = dice().held().size();
  const float for_dice = dice().is_five_dice() ? 0 : count <= 30 ? 56 : 176;
  return for_dice + (has_recent_sets() ? recent_sets_height + ui().gap() : 0);
}

bool DicePanel::is_compact(Rect rect) const {
  return rect.height < dice_panel_height + (ui().is_roomy() ? 0 : extra_height());
}

OddsLink DicePanel::experiment() const {
  constexpr Message name = msg("Odds of the dice");
  return dice().is_five_dice() ? OddsLink{"roll", name} : OddsLink{"dice", name, dice().set_text()};
}

void DicePanel::enter() {
  wanted_ = DiceDialog::None;
  if (other_.made() != nullptr) other_.made()->open(DiceDialog::None);
}

void DicePanel::follow(app::App& app) {
  const bool asks_for_set = dice().address_has_other_set();
  if (!asks_for_set) app.table_dice().keep_set_in_address();
  if (OtherDice* const other = asks_for_set ? other_.get() : other_.made()) other->follow(app);

  const std::optional<RollResult> latest = result();
  if (!latest) return;
  const bool rolled = std::exchange(announced_roll_, dice().serial()) != dice().serial();
  if (rolled) ui().sound(app::Sound::Dice);
  // Odds that come from a job are said once they are known.
  const bool was_waiting = std::exchange(awaits_luck_, latest->awaits_luck);
  if (rolled || (was_waiting && !awaits_luck_)) ui().announce(latest->spoken);
}

std::optional<RollResult> DicePanel::result() const {
  const app::TableDice::Roll* const latest = dice().latest();
  if (latest == nullptr) return std::nullopt;
  if (!dice().is_five_dice()) return other_.made()->result();

  const Dice faces = roll::faces_of(latest->thrown);
  const roll::Outcome outcome = roll::classify(faces);
  const std::string name(roll::outcome_name(outcome));
  const std::string share = percent(named_chance_.of(dice().serial(), [&] {
    return roll::outcome_chances(latest->held)[static_cast<std::size_t>(outcome)];
  }));
  const int held = latest->held_count();
  const std::string luck =
      // Translators: how often this result comes when so many dice are held. There is little room.
      held > 0 ? tr_n("{share} with {count} held", "{share} with {count} held", held, share)
               : tr("{share} of rolls", share);
  return RollResult{
      .headline = name,
      .luck = luck,
      .value = name,
      .spoken = tr("{dice}: {result}, {luck}", format_faces(faces, ", "), name, luck)};
}

void DicePanel::draw(Rect rect) {
  const bool compact = is_compact(rect);
  const std::size_t rolls = dice().series().rolls.size();
  const std::string aside =
      rolls > 0 ? tr("Roll {number}", grouped(static_cast<std::int64_t>(rolls))) : "";
  auto inside = panel(ui(), rect, compact ? "" : tr("Dice"), aside);
  Rect& room = inside.content;

  Rect roll_place = room.cut_bottom(size::main_action, ui().gap());
  Rect result_place = roll_place;
  if (compact || roll_place.width >= 480) {
    roll_place = result_place.cut_left(result_place.width * 0.3F, ui().gap());
  } else {
    result_place = room.cut_bottom(size::main_action, ui().gap());
  }
  Rect sets = has_recent_sets() ? room.cut_top(recent_sets_height, ui().gap()) : Rect{};
  const Rect way_in = cut_way_in(rect, room, sets);

  const float tumble = ui().motion().since_change("table-roll", dice().serial(), tumble_seconds);
  const bool loading = dice().address_has_other_set();
  if (loading) {
    label(ui(), room, tr("Loading…"), {font::body, colour::text_muted, Align::Centre});
  } else if (dice().is_five_dice()) {
    five_dice(room, tumble);
  }
  const bool pressed =
      button(ui(), roll_place, primary_button("roll", tr_in("verb", "Roll")).disabled_if(loading));
  if (result_box(ui(), result_place, result(), tumble)) wanted_ = DiceDialog::Odds;
  if (has_recent_sets()) recent_sets(sets);
  way_to_other_dice(way_in);
  if (!compact) odds_link(ui(), rect, tr("Dice"), experiment());
  // Last, since a hundred may be too many to tab past, and in the plain view they would move Roll.
  if (!loading && !dice().is_five_dice()) other_.made()->draw_dice(room, tumble);
  if (pressed || (!loading && ui().key("r")))
    ui().act([](app::App& app) { app.table_dice().roll(); });
}

// In the heading if it fits there, and otherwise wherever it costs the dice least.
Rect DicePanel::cut_way_in(Rect panel, Rect& room, Rect& sets) {
  constexpr float worded_width = 128;
  constexpr float least_worded_row = 300;
  const bool wide = room.width >= least_worded_row;
  if (wide && !is_compact(panel)) {
    Rect heading = panel.inset(ui().padding()).cut_top(space::huge).inset(0, -space::small);
    heading.cut_left(wanted_width(ui(), tr("Dice"), font::heading) + size::touch);
    return heading.cut_left(std::min(heading.width - 96, worded_width));
  }
  if (has_recent_sets())
    return sets.cut_right(wide ? 0.8F * worded_width : size::touch, space::tiny);
  if (!wide && room.height > 2 * recent_sets_height)
    return room.cut_top(recent_sets_height).cut_right(worded_width);
  Rect column = room.cut_right(size::touch - space::tiny, space::tiny).centred(size::touch, 60);
  column.width += space::small;
  return column;
}

void DicePanel::draw_dialog() {
  if (wanted_ != DiceDialog::None && other_.get() != nullptr) {
    other_.made()->open(std::exchange(wanted_, DiceDialog::None));
  }
  if (other_.made() != nullptr) return other_.made()->draw_dialog();
  if (wanted_ == DiceDialog::None) return;
  bool open = true;
  const Dialog waiting(ui(), {"dice-loading", tr("Loading…")}, open);
  if (!open) wanted_ = DiceDialog::None;
}

void DicePanel::five_dice(Rect area, float tumble) {
  const auto row = row_group(ui(), area);
  const app::TableDice::Roll* const latest = dice().latest();
  for (int index = 0; index < dice_count; ++index) {
    const auto at = static_cast<std::size_t>(index);
    const Rect place = die_place(area, index);
    const int face = latest != nullptr ? latest->thrown.dice[at].value : 0;
    const bool held = dice().held()[at] > 0;
    if (held_die(ui(), place,
                 {index, die_name(index, face), concat(face), die_look(face),
                  dice().can_hold() ? std::optional(held) : std::nullopt})) {
      ui().act([at](app::App& app) { app.table_dice().toggle_hold(at); });
    }

    // Until the first roll they lie in a straight line, showing 1 to 5.
    DieLook look{static_cast<Face>(latest != nullptr ? face : index + 1)};
    if (latest != nullptr && !held && latest->held[at] == 0)
      look = {look.face, tumble, dice().serial() * dice_count + index};
    draw_die(ui().canvas(), place, look);
    if (held) draw_padlock(ui().canvas(), place);
  }
}

// As many as fit, in their stored order. Room is always kept for the one on the table.
void DicePanel::recent_sets(Rect row) {
  const auto group = row_group(ui(), row, tr("Recent dice"));
  const std::string& current = dice().set_text();
  const auto width_of = [&](const Button& set) {
    return std::max(size::touch,
                    ui().canvas().text_width(set.text, font::body.bold()) + space::large);
  };
  const std::vector<std::string>& recent = app().settings().get().recent_dice;
  float spare = row.width -
                (std::ranges::count(recent, current) > 0 ? width_of(set_button(current, true)) : 0);
  for (const std::string& text : recent) {
    const Button set = set_button(text, text == current);
    const float width = width_of(set);
    if (text != current) {
      if (width + space::tiny > spare) continue;
      spare -= width + space::tiny;
    }
    if (button(ui(), row.cut_left(std::min(width, row.width), space::tiny), set)) {
      ui().act([text](app::App& app) { app.table_dice().put_in_address(text); });
    }
  }
}

// The outline of a d20, with its words beside it or under it if there is room.
void DicePanel::way_to_other_dice(Rect rect) {
  const std::string_view name = tr("Other dice");
  const Interaction touch =
      ui().add({.role = Role::Button, .id = "other-dice", .name = std::string(name), .rect = rect});
  if (touch.activated) wanted_ = DiceDialog::Choose;
  if (touch.hovered || touch.held)
    draw_control_face(ui().canvas(), rect, touched(colour::control, touch));

  const bool wide = rect.width >= 2 * size::touch;
  const bool worded = wide || rect.height >= 56;
  const Font font = wide && rect.width > 110 ? font::small : font::caption;
  if (wide) rect = rect.centred(wanted_width(ui(), name, font) + 30, rect.height);
  const Rect icon = wide ? rect.cut_left(26, space::tiny) : worded ? rect.cut_top(26) : rect;
  Pen(ui().canvas(), icon.centre(), 1)
      .stroke(
          "M0-10.5 9-5.2 9 5.2 0 10.5Y M0-5.5 5.2 3.5-5.2 3.5Z M0-10.5 0-5.5M9 5.2 5.2 3.5M-9 "
          "5.2-5.2 3.5",
          1.6F, colour::text);
  if (worded)
    draw_label(ui(), rect, name, {font, colour::text_muted, wide ? Align::Left : Align::Centre});
}

}  // namespace chance::ui
