// Whose move it is, and making it.
#include "play/driver.hpp"

#include "base/message.hpp"
#include "base/text.hpp"

namespace chance {

Mover next_mover(const Match& match) {
  const Turn turn = match.turn();
  if (turn.actor == Actor::Nobody) return Mover::Nobody;
  if (turn.actor == Actor::Chance && !match.record().seed) return Mover::Person;
  if (turn.actor != Actor::Player && !turn.on_request) return Mover::Dealer;
  if (!match.player(turn.seat).is_person()) return Mover::Bot;
  const bool here = match.record().is_own(turn.seat) && !match.record().has_resigned(turn.seat);
  return here ? Mover::Person : Mover::Friend;
}

Result<bool> play_automatic_move(Match& match, const GameEntry& game, Resources& resources,
                                 const Seed& spare_seed) {
  const Turn turn = match.turn();
  if (next_mover(match) == Mover::Friend) {
    return refuse("It is the turn of {name}, who plays on another device.",
                  match.display_name(turn.seat));
  }
  Status played;
  if (turn.actor == Actor::Chance) {
    played = match.play_chance();
  } else {
    // A stream for each choice, so that a reload does not change a bot's mind.
    SeedStream source(match.record().seed.value_or(spare_seed),
                      concat("bot:", match.turns().size() + 1));
    const auto move =
        turn.actor == Actor::Referee
            ? game.verdict(match.position(), resources)
            : game.choose(match.position(), match.player(turn.seat).bot, resources, source);
    if (!move) return false;
    played = match.play(*move);
  }
  if (!played) return played.error();
  return true;
}

}  // namespace chance
