// From a membership to its sessions, and back.
#include "app/friends/sessions.hpp"

#include <algorithm>
#include <utility>

namespace chance::app {
namespace {

// The game as it stands on this device.
Record own_record(const Membership& ours, const PartyGame& game) {
  Record record = game.match.record();
  record.own_seat = ours.seat_in(game);
  record.started = game.started;
  if (&game == &ours.party.games.back()) {
    record.moves.insert(record.moves.end(), ours.turn.begin(), ours.turn.end());
  }
  return record;
}

bool is_same_table(const Record& shown, const Record& own) {
  return shown.own_seat == own.own_seat && shown.players == own.players && !shown.imported &&
         shown.resigned == own.resigned;
}

// Whether a session is level with the game, or gets there by playing moves back.
bool is_on_the_way(const Match& shown, const Membership& ours, const PartyGame& game) {
  const Record own = own_record(ours, game);
  if (!is_same_table(shown.record(), own) || !continues(own, shown.record())) return false;
  if (shown.turns().size() == own.moves.size()) return true;
  // The end of the game before is there to be watched only until we play in the rematch.
  const PartyGame& latest = ours.party.games.back();
  return !shown.finished() && ours.turn.empty() &&
         (&game == &latest || !has_taken_part(latest.match, ours.seat_in(latest)));
}

// A new session plays back what has happened since we last moved.
Match as_last_seen(const Membership& ours, const PartyGame& game) {
  Record record = own_record(ours, game);
  const std::span<const Turn> turns = game.match.turns();
  if (record.resigned.empty() && ours.turn.empty()) {
    const auto is_ours = [&](Turn turn) { return is_deed(turn) && turn.seat == record.own_seat; };
    std::size_t seen = turns.size();
    while (seen > 0 && !is_ours(turns[seen - 1])) --seen;
    record.moves.resize(seen);
  }
  return *Match::open(game.match.rules(), std::move(record));
}

}  // namespace

bool note_own_play(Membership& ours, const SavedGames& saves) {
  if (ours.party.games.empty() || ours.is_out()) return false;
  const PartyGame& game = ours.party.games.back();
  const GameSession* const session = saves.find(game.match.record().id);
  if (session == nullptr) return false;
  const Record& shown = session->record();
  if (!is_same_table(shown, own_record(ours, game)) || !continues(shown, game.match.record()) ||
      session->match().verified() != true) {
    return false;
  }
  const std::size_t agreed = game.match.turns().size();
  const auto is_a_friends = [&](Turn turn) { return is_deed(turn) && turn.seat != shown.own_seat; };
  const auto turn = std::span(shown.moves).subspan(agreed);
  if (std::ranges::any_of(session->match().turns().subspan(agreed), is_a_friends) ||
      (std::ranges::equal(turn, ours.turn) && session->draft() == ours.draft)) {
    return false;
  }
  ours.turn.assign(turn.begin(), turn.end());
  ours.draft = session->draft();
  if (session->match().finished()) ours.commit_turn();  // an ending cannot be undone
  return true;
}

bool derive_sessions(Membership& ours, SavedGames& saves) {
  bool changed = false;
  for (const PartyGame& game : ours.party.games) {
    const Match& agreed = game.match;
    GameSession* session = saves.find(agreed.record().id);
    if (session == nullptr && game.number <= ours.filed) continue;
    if (session == nullptr) {
      session = &saves.add_derived(as_last_seen(ours, game));
      changed = true;
    } else if (!is_on_the_way(session->match(), ours, game)) {
      session->replace(*Match::open(agreed.rules(), own_record(ours, game)), ours.draft);
      changed = true;
    }
    changed = session->follow(agreed) || changed;
    if (session->awaits_person()) session->set_draft(ours.draft);
    if (session->match().finished()) ours.filed = std::max(ours.filed, game.number);
  }
  return changed;
}

GameSession& session_to_show(const Membership& ours, SavedGames& saves) {
  GameSession* session = nullptr;
  for (const PartyGame& game : ours.party.games) {
    session = saves.find(game.match.record().id);
    if (session != nullptr && !session->match().finished()) break;
  }
  if (session != nullptr) return *session;
  const PartyGame& latest = ours.party.games.back();
  return saves.add_derived(*Match::open(latest.match.rules(), own_record(ours, latest)),
                           ours.is_over());
}

}  // namespace chance::app
