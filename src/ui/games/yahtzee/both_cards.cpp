// Two games' cards on one grid.
#include "ui/games/yahtzee/both_cards.hpp"

#include "app/play/game_facts.hpp"
#include "app/sharing/sharing.hpp"
#include "games/registry.hpp"
#include "ui/games/yahtzee/pad/card_grid.hpp"

namespace chance::ui {

bool both_cards(Ui& ui, Rect area, const Match& match) {
  const Record& record = match.record();
  const std::optional<Match> theirs = app::challengers_game(match);
  if (!theirs || !record.challenge) return false;
  const auto seat = static_cast<std::size_t>(app::first_person(record).value_or(0));
  yahtzee::State both = match.state<yahtzee::Yahtzee>();
  both.cards = {both.cards[seat], theirs->state<yahtzee::Yahtzee>().cards[seat]};
  both.seat = 0;
  // As at one table, so that the two are told apart by colour and initials.
  const Match table = *open_record({.game = record.game,
                                    .players = {record.players[seat], {record.challenge->name}},
                                    .seed = record.seed});
  card_grid(ui, area, {both, player_tags(table)});
  return true;
}

}  // namespace chance::ui
