// Starting and playing the table's deck.
#include "app/play/table.hpp"

#include "base/message.hpp"

namespace chance::app {
namespace {

Match start_alone(const Rules& rules, const Seed& seed) {
  const Record record{
      .game = std::string(rules.info.id), .players = {{english("Player 1")}}, .seed = seed};
  Match match = *Match::open(rules, record);
  match.play_automatic_chance();
  return match;
}

}  // namespace

Table::Table(const Seed& seed) : deck_(start_alone(rules_of<deck::Deck>, seed)) {}

Status Table::play(const deck::Move& move) {
  Status played = deck_.play(deck::Deck::format(move));
  deck_.play_automatic_chance();
  return played;
}

}  // namespace chance::app
