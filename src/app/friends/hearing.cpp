// Fitting our own turn to a party that has changed, and learning who needs a link.
#include "app/friends/hearing.hpp"

#include <algorithm>
#include <utility>

#include "app/friends/set_aside.hpp"

namespace chance::app {
namespace {

// Keeps a line's moves from `first` on.
void set_aside(Membership& ours, const Match& line, std::size_t first, Hearing& hearing) {
  std::string text = write_set_aside(line, first);
  if (std::ranges::count(ours.set_aside, text) > 0) return;
  ours.set_aside.push_back(std::move(text));
  hearing.played_twice = line.display_name(line.turns()[first].seat);
}

// `before` is the party as it was, with our turn.
void compare_games(Membership& ours, const Party& before, Hearing& hearing) {
  const std::size_t unsent_moves = std::exchange(ours.turn, {}).size();
  for (const PartyGame& old : before.games) {
    const PartyGame* const game = ours.party.find(old.number);
    const std::vector<std::string>& moves = old.match.record().moves;
    if (before.table() != ours.party.table()) {
      if (turns_begun(old.match) > 0) set_aside(ours, old.match, 0, hearing);
      ours.filed = 0;
      continue;
    }
    if (game == nullptr) {
      const bool overtaken = unsent_moves > 0 && &old == &before.games.back();
      if (overtaken) set_aside(ours, old.match, moves.size() - unsent_moves, hearing);
      continue;
    }
    const Match& match = game->match;
    const std::size_t shared = moves_shared(match, old.match);
    ours.unseen |= match.finished() && !old.match.finished();
    if (have_parted(match, old.match)) {
      set_aside(ours, old.match, shared, hearing);
      if (old.match.finished()) ours.filed = std::min(ours.filed, old.number - 1);
    } else if (!match.finished()) {
      ours.turn.assign(moves.begin() + static_cast<std::ptrdiff_t>(shared), moves.end());
    }
    const int seat = ours.seat_in(*game);
    hearing.played_elsewhere |=
        !match.record().has_resigned(seat) &&
        std::ranges::any_of(match.turns().subspan(shared),
                            [seat](Turn turn) { return is_deed(turn) && turn.seat == seat; });
  }
  for (const PartyGame& game : ours.party.games) {
    const PartyGame* const old = before.find(game.number);
    hearing.resignation |= game.match.record().resigned.size() >
                           (old != nullptr ? old->match.record().resigned.size() : 0);
  }
  ours.unseen |= hearing.resignation;
}

// Whether the sender lacks anything that we have.
bool is_behind(const Party& theirs, const Party& ours) {
  if (theirs.table() != ours.table() || theirs.games.empty() || ours.games.empty()) return true;
  return theirs.games.back().match.record() != ours.games.back().match.record();
}

void note_rematch(Membership& ours, const Party& before, const std::string& sender,
                  Hearing& hearing) {
  const Party& party = ours.party;
  if (before.games.empty() || party.games.empty()) return;
  const PartyGame& game = party.games.back();
  const auto member = std::ranges::find(party.members, sender, &Member::token);
  hearing.rematch = game.number > before.games.back().number && member != party.members.end() &&
                    !has_taken_part(game.match, ours.seat_in(game));
  if (hearing.rematch) ours.rematch_from = member->name;
}

void note_sender(Membership& ours, const FriendMessage& message, Carrier carrier,
                 Hearing& hearing) {
  const Party& theirs = message.party;
  const bool behind = is_behind(theirs, ours.party);
  if (!behind && ours.party.size == 2) hearing.changed |= std::exchange(ours.unsent, false);
  // Whoever listens may send a link all the same, and is believed only when the relay bears it out.
  if (carrier == Carrier::Link && theirs.live) return;
  const bool listens = carrier == Carrier::Relay;
  if (!ours.note_peer({message.sender, listens, progress_of(theirs)})) return;
  hearing.changed = true;
  ours.unsent |= !listens && behind;
}

}  // namespace

Result<Hearing> hear(Membership& ours, const FriendMessage& message, Carrier carrier,
                     std::int64_t sent, Resources& resources) {
  const Party& theirs = message.party;
  const Party before = ours.with_turn();
  const PartyGame* const agreed = ours.party.games.empty() ? nullptr : &ours.party.games.back();
  const PartyGame* const rival =
      agreed != nullptr && theirs.table() == before.table() ? theirs.find(agreed->number) : nullptr;
  const bool parted = rival != nullptr && have_parted(rival->match, agreed->match);
  // What we have built on a line counts in its favour, so it cannot wait to be sent.
  const bool defends = parted && outranks(rival->match, agreed->match) &&
                       outranks(before.games.back().match, rival->match);

  Party party = defends ? before : ours.party;
  if (defends) play_forced_moves(party.games.back().match);
  const auto receipt = receive(party, ours.token, message, resources);
  if (!receipt) return receipt.error();
  Hearing hearing{*receipt};
  if (*receipt == Receipt::NotYet || *receipt == Receipt::Unseated) return hearing;

  if (*receipt == Receipt::News || defends) {
    hearing.changed = true;
    ours.party = std::move(party);
    compare_games(ours, before, hearing);
    // The guests wait to hear that the table is full, and the host to hear a claim again.
    const bool filled = ours.party.is_full() && !before.is_full() && theirs.games.empty();
    ours.unsent |= defends || (filled && ours.party.is_host(ours.token)) ||
                   (ours.party.claim && !before.claim) || message.errand == Errand::OwnDeviceToSend;
  }
  if (const PartyGame* const game = parted ? ours.party.find(rival->number) : nullptr;
      game != nullptr && have_parted(rival->match, game->match)) {
    set_aside(ours, rival->match, moves_shared(rival->match, game->match), hearing);
    hearing.changed |= !hearing.played_twice.empty();
    ours.unsent |= !hearing.played_twice.empty();
  }
  if (message.sender != ours.token && message.errand == Errand::Friends &&
      carrier != Carrier::Backup && !ours.party.has_freed(message.sender)) {
    note_sender(ours, message, carrier, hearing);
    note_rematch(ours, before, message.sender, hearing);
    if (*receipt == Receipt::News) ours.heard = std::max(ours.heard, sent);
  }
  return hearing;
}

}  // namespace chance::app
