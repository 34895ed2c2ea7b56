// Fitting a result and its luck into one box.
#include "ui/screens/table/result_box.hpp"

#include <algorithm>

#include "base/message.hpp"
#include "ui/art/icons.hpp"
#include "ui/widgets/pieces.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

void result_field(Ui& ui, Rect rect, std::string value) {
  ui.add({.role = Role::TextField,
          .id = "result",
          .name = tr("Result"),
          .rect = rect,
          .value = std::move(value),
          .read_only = true});
}

bool show_odds_button(Ui& ui, Rect rect) {
  const Interaction touch =
      ui.add({.role = Role::Button, .id = "show-odds", .name = tr("Show the odds"), .rect = rect});
  if (touch.hovered) ui.canvas().fill(rect, colour::ink.faded(0.07F), size::control_radius);
  return touch.activated;
}

}  // namespace

bool result_box(Ui& ui, Rect rect, const std::optional<RollResult>& result, float tumble) {
  Canvas& canvas = ui.canvas();
  canvas.fill(rect, colour::paper, size::control_radius);
  canvas.outline(rect, colour::edge, size::control_radius);
  const float margin = rect.width < 200   ? space::small
                       : rect.width < 300 ? space::medium
                                          : space::large;
  Rect inside = rect.inset(margin, space::tiny);
  if (!result) {
    result_field(ui, rect, "");
    draw_label(ui, inside, tr("Press Roll to begin"), {.colour = colour::ink_muted});
    return false;
  }

  constexpr float icon_size = 20;
  const float shown = result_opacity(tumble);
  const TextStyle small{
      .font = font::small, .colour = colour::ink_muted.faded(shown), .may_shorten = true};
  const Font large = result->is_total ? font::title : font::heading;
  const float headline_width = canvas.text_width(result->headline, large);
  const float note_width = canvas.text_width(result->note, font::small);
  const float luck_width = std::max(note_width, canvas.text_width(result->luck, font::small));
  const bool beside = headline_width + luck_width + icon_size + space::large <= inside.width;

  // A tap on a field does nothing, so the button takes all that the result itself does not need.
  const float field_width =
      beside || result->is_total ? headline_width + margin + space::small : rect.width;
  result_field(ui, rect.cut_left(std::clamp(field_width, size::touch, rect.width - size::touch)),
               result->value);
  if (!result->is_total) describe(ui, result->luck);
  const bool pressed = show_odds_button(ui, rect);

  Rect luck = beside ? Rect{} : inside.cut_bottom(font::small.line_height());
  const bool noted = beside || result->note_is_needed;
  // The icon goes on the shorter line, and gives way where neither has room.
  const float top_width = headline_width * font::body.size / large.size + (noted ? note_width : 0);
  if (beside || std::min(top_width, luck_width) + icon_size + space::tiny <= inside.width) {
    Rect& line = beside || top_width + icon_size + space::tiny <= inside.width ? inside : luck;
    draw_icon(canvas, line.cut_right(icon_size, space::tiny).centred(icon_size, icon_size),
              Icon::Odds, colour::ink_green);
  }
  Rect note;
  if (noted) {
    note = inside.cut_right(beside ? inside.width - headline_width - space::medium
                                   : std::min(note_width, inside.width * 0.55F),
                            space::tiny);
  }
  if (beside) luck = result->note.empty() ? note : note.cut_top(note.height / 2);
  TextStyle aside = small;
  if (beside) aside.align = Align::Right;
  draw_label(ui, inside, result->headline,
             {.font = beside ? large : font::heading,
              .colour = colour::ink.faded(shown),
              .may_shorten = true});
  draw_label(ui, luck, result->luck, aside);
  if (noted) draw_label(ui, note, result->note, aside);
  return pressed;
}

}  // namespace chance::ui
