// Laying names out in rows.
#include "ui/play/people_chips.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "core/display_names.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {

std::optional<std::string> people_chips(Ui& ui, Rect& room, std::string_view heading,
                                        std::span<const std::string> names,
                                        std::span<const Player> seated) {
  if (names.empty()) return std::nullopt;
  label(ui, room.cut_top(wanted_line_height(ui, font::small), space::tiny), heading,
        {font::small, colour::text_muted});
  const auto group = row_group(ui, {room.x, room.y, room.width, size::touch});
  std::optional<std::string> pressed;
  Rect row;
  for (int index = 0; const std::string& name : names) {
    const std::string shown = shown_name(name);
    const float width = std::clamp(wanted_width(ui, shown, font::body.bold()) + space::huge,
                                   size::touch, (room.width - space::tiny) / 2);
    if (row.width < width - 0.5F) row = room.cut_top(size::touch, space::tiny);
    Node node{.role = Role::Button,
              .id = concat("person-", index++),
              .name = shown,
              .rect = row.cut_left(width, space::tiny)};
    const bool on = std::ranges::any_of(seated, [&](const Player& player) {
      return player.is_person() && likeness(player.name) == likeness(name);
    });
    if (!seated.empty()) node.pressed = on;
    const Interaction touch = ui.add(node);
    ui.canvas().fill(node.rect, touched(on ? colour::chosen : colour::control, touch),
                     size::touch / 2);
    ui.canvas().outline(node.rect, colour::edge.faded(0.55F), node.rect.height / 2);
    draw_label(ui, node.rect.inset(space::small, 0), shown,
               {font::body.bold(), on ? colour::on_chosen : colour::text, Align::Centre, Role::Text,
                true});
    if (touch.activated) pressed = name;
  }
  room.cut_top(space::small);
  return pressed;
}

}  // namespace chance::ui
