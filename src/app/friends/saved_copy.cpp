// Keeping a party and its saved games in step.
#include "app/friends/saved_copy.hpp"

#include <algorithm>
#include <utility>

namespace chance::app {
namespace {

// Whether the copy has all of the party's moves, and after them only some of our own.
bool is_ahead(const Match& copy, const Match& agreed) {
  const Record& record = copy.record();
  if (record.moves.size() <= agreed.turns().size() || !continues(record, agreed.record()) ||
      agreed.finished() || copy.verified() != true) {
    return false;
  }
  return std::ranges::all_of(copy.turns().subspan(agreed.turns().size()), [&](Turn turn) {
    return turn.seat == record.own_seat || (turn.actor == Actor::Chance && !turn.on_request);
  });
}

const GameSession* copy_that_is_ahead(const Party& party, const SavedGames& saves) {
  if (party.games.empty()) return nullptr;
  const Match& agreed = party.games.back().match;
  const GameSession* const copy = saves.find(agreed.record().id);
  return copy != nullptr && is_ahead(copy->match(), agreed) ? copy : nullptr;
}

// Whether the copy can get to the party's game by playing moves back, or is rightly ahead of it.
bool is_on_the_way(const Match& copy, const Match& agreed, const Membership& membership,
                   int number) {
  const Record& record = copy.record();
  if (record.own_seat != membership.party.seat_of(membership.token, number) || record.imported ||
      record.resigned != agreed.record().resigned) {
    return false;
  }
  if (is_ahead(copy, agreed)) return true;
  const bool level = record.moves.size() == agreed.turns().size();
  if (!continues(agreed.record(), record)) return false;
  // The end of the game before is there to be watched only until we play in the rematch.
  const PartyGame& latest = membership.party.games.back();
  const int seat = membership.party.seat_of(membership.token, latest.number).value_or(0);
  return level ||
         (!copy.finished() && (number == latest.number || !has_taken_part(latest.match, seat)));
}

// The party's game, with whatever we have played of a turn that a third player's resignation met.
Match mended(const Match& copy, const Membership& membership, const PartyGame& game) {
  Record record = membership.own_record(game);
  record.started = copy.record().started;
  if (copy.record().own_seat == record.own_seat && is_ahead(copy, game.match)) {
    record.moves = copy.record().moves;
  }
  return *Match::open(game.match.rules(), std::move(record));
}

// Nothing is played back of a new copy but what has happened since we last moved.
Match new_copy(const Membership& membership, const PartyGame& game, std::int64_t now) {
  Record record = membership.own_record(game);
  record.started = now;
  const Turn ours = Turn::player(record.own_seat.value_or(0));
  std::size_t seen = record.moves.size();
  while (record.resigned.empty() && seen > 0 && game.match.turns()[seen - 1] != ours) --seen;
  record.moves.resize(seen);
  return *Match::open(game.match.rules(), std::move(record));
}

}  // namespace

bool has_turn_to_send(const Membership& membership, const SavedGames& saves) {
  const GameSession* const copy = copy_that_is_ahead(membership.party, saves);
  if (copy == nullptr) return false;
  const Mover next = next_mover(copy->match());
  return next == Mover::Friend || next == Mover::Nobody;
}

bool take_own_moves(Party& party, const SavedGames& saves) {
  const GameSession* const copy = copy_that_is_ahead(party, saves);
  if (copy == nullptr) return false;
  Match& agreed = party.games.back().match;
  for (const std::string& move : std::span(copy->record().moves).subspan(agreed.turns().size())) {
    expect_ok(agreed.play(move));
  }
  play_forced_moves(agreed);
  return true;
}

GameSession& copy_to_show(const Membership& membership, SavedGames& saves) {
  GameSession* copy = nullptr;
  for (const PartyGame& game : membership.party.games) {
    copy = saves.find(game.match.record().id);
    if (copy != nullptr && !copy->match().finished()) break;
  }
  if (copy != nullptr) return *copy;
  const PartyGame& latest = membership.party.games.back();
  return saves.keep(*Match::open(latest.match.rules(), membership.own_record(latest)), true);
}

bool update_saved_copies(Membership& membership, SavedGames& saves, std::int64_t now) {
  bool changed = false;
  for (const PartyGame& game : membership.party.games) {
    const Match& agreed = game.match;
    GameSession* copy = saves.find(agreed.record().id);
    if (copy == nullptr && game.number <= membership.filed) continue;
    if (copy == nullptr) {
      copy = &saves.keep(new_copy(membership, game, now));
      changed = true;
    } else if (!is_on_the_way(copy->match(), agreed, membership, game.number)) {
      copy->replace(mended(copy->match(), membership, game), copy->draft());
      changed = true;
    }
    changed = copy->follow(agreed) || changed;
    if (copy->match().finished() && agreed.finished()) {
      membership.filed = std::max(membership.filed, game.number);
    }
  }
  return changed;
}

}  // namespace chance::app
