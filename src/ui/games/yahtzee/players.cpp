// The players' chips during a game, and their ranking after it.
#include "ui/games/yahtzee/players.hpp"

#include <array>
#include <cmath>

#include "app/yahtzee/yahtzee_story.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/pieces.hpp"

namespace chance::ui {
namespace {

constexpr std::array<Message, yahtzee::most_players> ordinals = {
    msg("1st"), msg("2nd"), msg("3rd"), msg("4th"), msg("5th"), msg("6th")};

// The total counts up on the chip, but not in its `name`.
PlayerChip card_chip(Ui& ui, const Match& match, int seat, int total, bool shown,
                     std::string name) {
  const float counted_up =
      ui.motion().approach(concat("total-", match.record().id, seat), static_cast<float>(total));
  PlayerChip chip{player_tag(match, seat), concat(std::lround(counted_up))};
  chip.button = {.role = Role::Button,
                 .id = concat("player-", seat + 1),
                 .name = std::move(name),
                 .pressed = shown};
  return chip;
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
    PlayerChip chip = card_chip(
        ui, match, seat, total, seat == shown,
        has_turn
            ? tr_n("Card of {name}: {count} point, to play",
                   "Card of {name}: {count} points, to play", total, name)
            : tr_n("Card of {name}: {count} point", "Card of {name}: {count} points", total, name));
    chip.has_turn = has_turn;
    if (player_chip(ui, area.column(seat, count, gap), chip)) pressed = seat;
    ++seat;
  }
  return pressed;
}

std::optional<int> ranking_rows(Ui& ui, Rect area, const Match& match, int shown, int columns) {
  const auto group = ui.open({.role = Role::Group, .name = tr("Ranking"), .rect = area});
  const int rows = (match.setup().players + columns - 1) / columns;
  const std::vector<int> totals = match.position().scores();
  std::optional<int> pressed;
  for (int index = 0; const auto& [seat, rank, tied] : app::ranking(match)) {
    const Message place = ordinals[static_cast<std::size_t>(rank - 1)];
    const int total = totals[static_cast<std::size_t>(seat)];
    const std::string& name = match.display_name(seat);
    PlayerChip chip =
        card_chip(ui, match, seat, total, seat == shown,
                  tied ? tr_n("Card of {name}: {count} point, tied {place}",
                              "Card of {name}: {count} points, tied {place}", total, name, place)
                       : tr_n("Card of {name}: {count} point, {place}",
                              "Card of {name}: {count} points, {place}", total, name, place));
    chip.place = concat(tied ? "=" : "", place);
    if (player_chip(ui, area.cell(index++, columns, rows, space::tiny), chip)) pressed = seat;
  }
  return pressed;
}

}  // namespace chance::ui
