// A moment of Yahtzee in a replay.
#include "base/text.hpp"
#include "ui/art/die_art.hpp"
#include "ui/games/yahtzee/views.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/pieces.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

void scorecard(Ui& ui, Rect area, const yahtzee::Scorecard& card,
               std::optional<yahtzee::Box> latest) {
  constexpr int rows = 7;
  area = area.centred(640, area.height);
  draw_paper(ui.canvas(), area);
  const auto list = ui.open({.role = Role::List, .name = "Scorecard", .rect = area});
  const Font font = area.height > 240 ? font::body : font::small;
  const auto line = [&](int index, std::string_view name, std::optional<int> points, bool lit) {
    Rect cell = area.inset(ui.gap(), space::small)
                    .column(index / rows, 2, 2 * ui.gap())
                    .row(index % rows, rows);
    ui.add({.role = Role::ListItem,
            .name = concat(name, ": ", points ? concat(*points) : "open"),
            .rect = cell});
    if (index % rows > 0)
      ui.canvas().line(cell.origin(), {cell.right(), cell.y}, colour::paper_line);
    if (lit) ui.canvas().fill(cell, colour::paper_green, space::tiny);
    cell = cell.inset(space::tiny, 0);
    draw_label(ui, cell.cut_right(space::huge), points ? concat(*points) : "",
               {font.bold(), colour::ink, Align::Right});
    draw_label(ui, cell, name, {font, points ? colour::ink : colour::ink_muted});
  };
  int index = 0;
  for (const yahtzee::Box box : yahtzee::all_boxes) {
    line(index++, yahtzee::box_short_name(box), card.points(box), box == latest);
    if (box == yahtzee::Box::Sixes)
      line(index++, "Bonuses", card.upper_bonus() + card.yahtzee_bonus(), false);
  }
}

}  // namespace

void draw_yahtzee_replay(Ui& ui, Rect area, const Moment& moment) {
  const yahtzee::State& state = moment.position.state<yahtzee::Yahtzee>();
  replay_players(ui, area, moment, moment.position.scores());
  const bool beside = area.width > 2.2F * area.height;
  const Rect tray = beside ? area.cut_left(area.width * 0.4F, space::small)
                           : area.cut_top(area.height * 0.26F, space::small);
  {
    const auto group = row_group(ui, tray, "Dice");
    for (int index = 0; index < dice_count; ++index) {
      const auto at = static_cast<std::size_t>(index);
      const Rect place = die_place(tray.inset(space::tiny), index);
      const bool kept = state.kept[at] && state.rolls_made > 0;
      draw_die(ui.canvas(), place, {state.dice[at]});
      if (kept) ui.canvas().outline(place.inset(-3), colour::gold, place.width / 5, 2);
      ui.add({.role = Role::Image,
              .name = die_name(index, state.dice[at]) + (kept ? ", kept" : ""),
              .rect = place,
              .look = die_look(state.dice[at])});
    }
  }
  std::optional<yahtzee::Box> latest;
  if (moment.moves > 0) {
    const auto move = yahtzee::Yahtzee::parse(moment.match.record().moves[moment.moves - 1]);
    if (move->kind == yahtzee::Move::Kind::Score) latest = move->box;
  }
  scorecard(ui, area, state.cards[static_cast<std::size_t>(moment.seat())], latest);
}

}  // namespace chance::ui
