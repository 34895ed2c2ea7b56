// The players' chips during a game, and their ranking after it.
#include "ui/games/yahtzee/players.hpp"

#include <cmath>

#include "base/message.hpp"
#include "base/text.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/pieces.hpp"

namespace chance::ui {
namespace {

Node card_button(int seat, std::string name, bool shown) {
  return {.role = Role::Button,
          .id = concat("player-", seat + 1),
          .name = std::move(name),
          .pressed = shown};
}

}  // namespace

std::optional<int> player_tabs(Ui& ui, Rect area, const Match& match, const Position& position,
                               int shown) {
  const auto group = row_group(ui, area, tr("Players"));
  const int count = match.setup().players;
  const float gap = area.width < 120 * static_cast<float>(count) ? space::tiny : space::small;
  const Turn turn = position.turn();
  std::optional<int> pressed;
  for (int seat = 0; const int total : position.scores()) {
    const bool has_turn = turn.actor != Actor::Nobody && turn.seat == seat;
    const std::string& name = match.display_name(seat);
    // The total counts up on the chip, but not in its name.
    const float counted_up =
        ui.motion().approach(concat("total-", match.record().id, seat), static_cast<float>(total));
    PlayerChip chip{player_tag(match, seat), concat(std::lround(counted_up)), has_turn};
    chip.button = card_button(
        seat,
        has_turn
            ? tr_n("Card of {name}: {count} point, to play",
                   "Card of {name}: {count} points, to play", total, name)
            : tr_n("Card of {name}: {count} point", "Card of {name}: {count} points", total, name),
        seat == shown);
    if (player_chip(ui, area.column(seat, count, gap), chip)) pressed = seat;
    ++seat;
  }
  return pressed;
}

Node ranked_card_button(const Match& match, const app::Placed& placed, bool shown) {
  const std::string& name = match.display_name(placed.seat);
  return card_button(placed.seat,
                     placed.tied ? tr_n("Card of {name}: {count} point, tied {place}",
                                        "Card of {name}: {count} points, tied {place}",
                                        placed.score, name, placed.ordinal())
                                 : tr_n("Card of {name}: {count} point, {place}",
                                        "Card of {name}: {count} points, {place}", placed.score,
                                        name, placed.ordinal()),
                     shown);
}

}  // namespace chance::ui
