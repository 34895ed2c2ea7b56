// From the pad to the scorecard's painter, and back.
#include "ui/games/pad/box_table.hpp"

#include <algorithm>

#include "base/message.hpp"
#include "base/text.hpp"
#include "games/pad/boxes.hpp"
#include "ui/widgets/panels.hpp"

namespace chance::ui {
namespace {

constexpr float player_strip_height = 76;

int column_of(const PadView& view, int seat) {
  return static_cast<int>(std::ranges::find(view.seats, seat) - view.seats.begin());
}

CardCell card_cell(const PadView& view, pad::Place place) {
  const std::optional<yahtzee::Box> box = place.line.box();
  const int column = column_of(view, place.seat);
  return box ? CardCell{CardCell::Kind::Box, column, *box}
             : CardCell{CardCell::Kind::ExtraYahtzees, column};
}

// How many columns are shown at a time.
int columns_shown(const Ui& ui, float width, const PadView& view) {
  constexpr int most_on_a_phone = 6;
  const int columns = static_cast<int>(view.seats.size());
  const bool cramped =
      ui.shape() == Shape::Narrow || width < size::touch * static_cast<float>(columns + 2);
  const bool halved = columns > most_on_a_phone && cramped && !ui.frame().plain;
  return halved ? (columns + 1) / 2 : columns;
}

Scorecards grid_for(const PadView& view) {
  const yahtzee::State game = as_game(view.pad, view.seats);
  const std::vector<PlayerTag> tags = player_tags(view.match);
  Scorecards grid{.cards = {}, .form = Scorecards::Form::Grid, .seat = game.seat};
  for (int column = 0; const int seat : view.seats) {
    if (view.now.attendance[static_cast<std::size_t>(seat)] == Attendance::Left)
      grid.gone.push_back(column);
    if (view.leads(seat)) grid.leading.push_back(column);
    grid.cards.emplace_back(game, column++);
    grid.players.push_back(tags[static_cast<std::size_t>(seat)]);
  }
  return grid;
}

// A row for each half. Returns the seat that has just been pressed.
std::optional<int> draw_player_strip(Ui& ui, Rect area, const PadView& view, int per_row,
                                     int shown_row) {
  const auto group = row_group(ui, area, tr("Players"));
  const float name_width = area.cell(0, per_row, 2, space::tiny).width - 2 * space::small;
  const std::vector<std::string> names = view.names_within(ui, name_width, font::caption);
  std::optional<int> pressed;
  for (int column = 0; const int seat : view.seats) {
    const Rect rect = area.cell(column, per_row, 2, space::tiny);
    const bool shown = column / per_row == shown_row;
    PlayerChip chip{Player{names[static_cast<std::size_t>(column++)]}, concat(view.total(seat)),
                    seat == view.now.next};
    chip.button = {.role = Role::Button,
                   .id = concat("player-", seat + 1),
                   .name = tr_n("Card of {name}: {count} point", "Card of {name}: {count} points",
                                view.total(seat), view.match.display_name(seat)),
                   .pressed = shown};
    if (player_chip(ui, rect, chip)) pressed = seat;
    if (!view.leads(seat)) continue;
    draw_icon(ui.canvas(), Rect::around({rect.right() - 12, rect.bottom() - 11}, 14, 14),
              Icon::Trophy, shown ? colour::ink : colour::gold);
  }
  return pressed;
}

}  // namespace

std::optional<PadPress> draw_box_table(Ui& ui, Rect area, const PadView& view,
                                       const BoxTable& table, std::optional<int>& wanted) {
  Scorecards grid = grid_for(view);
  if (table.writable) {
    grid.use = Scorecards::Use::Writing;
    grid.corner = view.corner_button();
  }
  if (table.marked) grid.marked = card_cell(view, *table.marked);
  grid.covered = table.covered;

  const int columns = static_cast<int>(view.seats.size());
  if (const int shown = columns_shown(ui, area.width, view); shown < columns) {
    const int due = view.is_over() ? view.leaders.front() : *view.now.next;
    const int seat = wanted.value_or(table.marked && !table.writable ? table.marked->seat : due);
    const int half = column_of(view, seat) < shown ? 0 : 1;
    const Rect strip = area.cut_top(player_strip_height - space::tiny, space::tiny);
    if (const auto pressed = draw_player_strip(ui, strip, view, shown, half)) wanted = pressed;
    grid.shown = {half * shown, half == 0 ? shown : columns - shown};
  }

  const std::optional<CardCell> cell = draw_scorecards(ui, area, grid);
  if (!cell) return std::nullopt;
  if (cell->seat == columns) return PadPress{PadPress::Kind::Corner};
  const int seat = view.seats[static_cast<std::size_t>(cell->seat)];
  if (cell->kind == CardCell::Kind::Heading) return PadPress{PadPress::Kind::Name, {seat}};
  return PadPress{
      PadPress::Kind::Cell,
      {seat, cell->kind == CardCell::Kind::Box ? pad::Line::of(cell->box) : pad::Line::extras()}};
}

std::string box_cell_id(const PadView& view, pad::Place place) {
  return cell_node_id(card_cell(view, place));
}

}  // namespace chance::ui
