// Chips, tiles and their places.
#include "ui/record/replay_parts.hpp"

#include <algorithm>

#include "base/locale.hpp"
#include "base/message.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/pieces.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {

void replay_players(Ui& ui, Rect& area, const Moment& moment, const std::vector<int>& figures) {
  const int count = static_cast<int>(moment.match.record().players.size());
  const int columns = std::min(count, area.width < 480 ? 2 : 3);
  const int rows = (count + columns - 1) / columns;
  const float row_height =
      (rows > 1 ? space::huge + space::tiny : size::touch - space::small) + space::tiny;
  const Rect block =
      area.cut_top(static_cast<float>(rows) * row_height - space::tiny, space::small);
  const Turn turn = moment.position.turn();
  const auto group = row_group(ui, block, tr("Players"));
  for (int seat = 0; seat < count; ++seat) {
    const Rect place = block.cell(seat, columns, rows, space::tiny);
    player_chip(ui, place,
                {player_tag(moment.match, seat),
                 figures.empty() ? "" : grouped(figures[static_cast<std::size_t>(seat)]),
                 turn.actor != Actor::Nobody && turn.seat == seat});
  }
}

void name_picture(Ui& ui, Rect area, std::string name) {
  ui.add({.role = Role::Image, .name = std::move(name), .rect = area});
}

void draw_replay_tile(Ui& ui, Rect rect, std::string_view text, int seat, bool latest) {
  ui.canvas().fill(rect, seat == 0 ? colour::paper : colour::mint_face, rect.width / 6);
  ui.canvas().outline(rect, colour::edge, rect.width / 6);
  if (latest) ui.canvas().outline(rect.inset(-3), colour::gold_mark, rect.width / 6 + 3, 2);
  draw_label(
      ui, rect, text,
      {rect.height > size::touch ? font::title : font::body.bold(), colour::ink, Align::Centre});
}

}  // namespace chance::ui
