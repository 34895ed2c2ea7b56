// The players' chips during a game, and their ranking after it.
#include "ui/games/yahtzee/players.hpp"

#include <array>
#include <cmath>

#include "app/yahtzee/yahtzee_story.hpp"
#include "base/text.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/pieces.hpp"

namespace chance::ui {
namespace {

constexpr std::array<std::string_view, yahtzee::most_players> ordinals = {"1st", "2nd", "3rd",
                                                                          "4th", "5th", "6th"};

// `remark` is read out after the total, which counts up on the chip.
PlayerChip card_chip(Ui& ui, const Match& match, int seat, int total, bool shown,
                     std::string_view remark) {
  const float counted_up =
      ui.motion().approach(concat("total-", match.record().id, seat), static_cast<float>(total));
  PlayerChip chip{player_tag(match, seat), concat(std::lround(counted_up))};
  chip.button = {
      .role = Role::Button,
      .id = concat("player-", seat + 1),
      .name = concat("Card of ", chip.player.name, ": ", counted(total, "point"), remark),
      .pressed = shown};
  return chip;
}

}  // namespace

std::optional<int> player_tabs(Ui& ui, Rect area, const Match& match, const Position& position,
                               int shown) {
  const auto group = row_group(ui, area, "Players");
  const int count = match.setup().players;
  const float gap = area.width < 120 * static_cast<float>(count) ? space::tiny : space::small;
  const Turn turn = position.turn();
  std::optional<int> pressed;
  for (int seat = 0; const int total : position.scores()) {
    const bool has_turn = turn.actor != Actor::Nobody && turn.seat == seat;
    PlayerChip chip = card_chip(ui, match, seat, total, seat == shown, has_turn ? ", to play" : "");
    chip.has_turn = has_turn;
    if (player_chip(ui, area.column(seat, count, gap), chip)) pressed = seat;
    ++seat;
  }
  return pressed;
}

std::optional<int> ranking_rows(Ui& ui, Rect area, const Match& match, int shown, int columns) {
  const auto group = ui.open({.role = Role::Group, .name = "Ranking", .rect = area});
  const int rows = (match.setup().players + columns - 1) / columns;
  const std::vector<int> totals = match.position().scores();
  std::optional<int> pressed;
  for (int index = 0; const auto& [seat, rank, tied] : app::ranking(match)) {
    const std::string_view place = ordinals[static_cast<std::size_t>(rank - 1)];
    PlayerChip chip = card_chip(ui, match, seat, totals[static_cast<std::size_t>(seat)],
                                seat == shown, concat(tied ? ", tied " : ", ", place));
    chip.place = concat(tied ? "=" : "", place);
    if (player_chip(ui, area.cell(index++, columns, rows, space::tiny), chip)) pressed = seat;
  }
  return pressed;
}

}  // namespace chance::ui
