// A grid of equal cells, with a trophy on each bot that has been beaten.
#include "ui/play/kind_choice.hpp"

#include <algorithm>

#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/sentences.hpp"
#include "base/text.hpp"
#include "core/display_names.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

std::string kind_title(std::string_view level) {
  return level.empty() ? tr("Person") : level_title(level).text();
}

void draw_kind_cell(Ui& ui, Rect cell, std::string_view level, bool chosen, const Ladder& ladder) {
  if (std::ranges::count(ladder.beaten, level) > 0) {
    const Rect badge = Rect::around({cell.right() - 9, cell.y + 9}, 18, 18);
    ui.canvas().disc(badge.centre(), badge.width / 2, colour::gold_face);
    draw_icon(ui.canvas(), badge.inset(3), Icon::Trophy, colour::ink);
  }
  cell = cell.inset(space::tiny);
  if (!level.empty() && level == ladder.suggested) {
    // Translators: under the bot that suits the player, in the room of about 12 letters.
    draw_label(ui, cell.cut_bottom(16), tr("Suggested"),
               {font::caption, chosen ? colour::on_chosen : colour::gold, Align::Centre});
  }
  draw_label(ui, cell, kind_title(level),
             {.font = font::small.bold(),
              .colour = chosen ? colour::on_chosen : colour::text,
              .align = Align::Centre,
              .set = "kind"});
}

}  // namespace

std::string Ladder::text() const {
  std::vector<std::string> names(beaten.size());
  std::ranges::transform(beaten, names.begin(), kind_title);
  // Translators: {levels} is a list of bots' levels: "Beginner and Casual".
  return sentences({names.empty() ? "" : tr("Beaten so far: {levels}.", and_list(names)), reason});
}

std::optional<std::string_view> kind_choice(Ui& ui, Rect& room, const GameInfo& game, int seat,
                                            std::string_view chosen, const Ladder& ladder) {
  constexpr int most_in_a_row = 4;
  const int count = static_cast<int>(game.bots.size()) + 1;
  const int rows = count > most_in_a_row ? 2 : 1;
  const int columns = (count + rows - 1) / rows;
  const Rect grid = room.cut_top(size::touch * static_cast<float>(rows), space::tiny);
  // Translators: names the choice between "Person" and the levels of bots.
  const std::string question = tr("Player {number} is", seat + 1);
  const auto group = ui.open({.role = Role::Group, .name = question, .rect = grid, .look = "row"});
  draw_control_face(ui.canvas(), grid);

  std::optional<std::string_view> picked;
  for (int index = 0; index < count; ++index) {
    const std::string_view level = index == 0 ? "" : game.bots[static_cast<std::size_t>(index - 1)];
    const Rect cell = grid.row(index / columns, rows).column(index % columns, columns);
    const Interaction touch = ui.add({.role = Role::Button,
                                      .id = concat("kind-", seat + 1, '-', index),
                                      .name = kind_title(level),
                                      .rect = cell,
                                      .pressed = level == chosen});
    ui.canvas().fill(cell.inset(3),
                     level == chosen ? colour::chosen : touched(colour::control, touch),
                     size::control_radius - 3);
    draw_kind_cell(ui, cell, level, level == chosen, ladder);
    if (touch.activated) picked = level;
  }
  return picked;
}

}  // namespace chance::ui
