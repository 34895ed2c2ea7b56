// How a party stands, and what a player does in it.
#include "app/friends/friends.hpp"

#include <algorithm>
#include <utility>

#include "app/friends/friend_text.hpp"
#include "app/sharing/sharing.hpp"
#include "base/message.hpp"
#include "core/options.hpp"

namespace chance::app {
namespace {

constexpr std::int64_t nudge_seconds = std::int64_t{10} * 60;

void resign_seat(Party& party, std::string_view token) {
  PartyGame& game = party.games.back();
  expect_ok(game.match.resign(party.seat_of(token, game.number).value_or(0)));
  play_forced_moves(game.match);
}

// The defaults are written out, so that two releases with different ones play by the same rules.
Result<std::vector<Option>> options_for_party(const GameInfo& game,
                                              std::span<const Option> chosen) {
  std::vector<Option> given;
  for (const OptionInfo& option : game.options) {
    const auto found = std::ranges::find(chosen, option.name, &Option::name);
    if (found != chosen.end() && !option.for_real_dice) given.push_back(*found);
  }
  Setup setup;
  if (const Status set = set_options(game, given, setup); !set) return set.error();
  return std::move(setup.options);
}

}  // namespace

Friends::Friends(const Needs& app) : app_(app), parties_(app.store, app.platform.clock) {
  // Earlier releases kept a turn that had not gone in a saved game.
  note_play();
  derive();
}

std::string Friends::relay() const {
  return app_.platform.relay != nullptr ? app_.platform.relay->server() : "";
}

const Membership* Friends::find(std::string_view id) const {
  const JoinedParty* const joined = parties_.find(id);
  return joined != nullptr ? &joined->membership : nullptr;
}

std::vector<const Membership*> Friends::all() const {
  std::vector<const Membership*> found;
  for (const auto& joined : parties_.all()) {
    if (joined->left) continue;
    const Due next = due(joined->membership);
    const auto is_later = [&](const Membership* other) { return due(*other) > next; };
    found.insert(std::ranges::find_if(found, is_later), &joined->membership);
  }
  return found;
}

Contact Friends::contact(std::string_view id) const {
  const JoinedParty* const joined = parties_.find(id);
  if (joined == nullptr) return {};
  const Membership& ours = joined->membership;
  const std::string trouble =
      joined->line ? describe_trouble(joined->line->trouble(), ours.relay) : "";
  const bool live = !ours.relay.empty() && ours.relay == relay() && trouble.empty();
  const bool owes = (ours.unsent || ours.has_whole_turn()) && !(live && ours.all_listen());
  return {live, owes, trouble, now() >= ours.time + nudge_seconds};
}

Due Friends::due(const Membership& ours) const {
  if (ours.is_own_turn()) return Due::Turn;
  if (contact(ours.party.id()).owes_link) return Due::Link;
  if (ours.unseen || ours.is_offered_rematch()) return Due::Look;
  if (ours.party.games.empty()) return Due::Guests;
  return ours.is_out() ? Due::Nothing : Due::Friend;
}

int Friends::waiting_count(std::string_view game) const {
  return static_cast<int>(std::ranges::count_if(parties_.all(), [&](const auto& joined) {
    const Membership& ours = joined->membership;
    return !joined->left && (game.empty() || ours.party.rules->info.id == game) &&
           due(ours) <= Due::Look;
  }));
}

std::string Friends::random_bytes(std::size_t count) const {
  const Digest digest = sha256(app_.platform.entropy.fresh_seed().text());
  return std::string(digest.begin(), digest.end()).substr(0, count);
}

Member Friends::introduce(const std::string& name) {
  app_.settings.change([&](Settings& settings) { settings.name = name; });
  return {random_bytes(Member::token_bytes), name};
}

Status Friends::invite(const Rules& rules, int size, const std::string& name, bool live,
                       std::span<const Option> chosen) {
  const GameInfo& game = rules.info;
  if (!game.with_friends || size < 2 || size > game.most_players) {
    return Error{tr_n("{game} cannot be played on {count} device.",
                      "{game} cannot be played on {count} devices.", size, game.title)};
  }
  if (Status named = check_name(name); !named) return named;
  auto options = options_for_party(game, chosen);
  if (!options) return options.error();
  const std::string server = live ? relay() : "";
  const Member host = introduce(name);
  Party party{.key = random_bytes(Party::key_bytes),
              .rules = &rules,
              .options = *std::move(options),
              .size = size,
              .live = !server.empty(),
              .members = {host}};
  app_.router.show(route_to(friend_page, parties_.add({std::move(party), host.token, server}).id));
  return {};
}

bool Friends::restore(Membership theirs) {
  note_play();
  bool changed = true;
  if (JoinedParty* const joined = parties_.find(theirs.party.id())) {
    const auto heard = take(*joined, {theirs.party, theirs.token}, Carrier::Backup, 0);
    Membership& ours = joined->membership;
    const bool further = ours.turn.empty() && !theirs.turn.empty() && ours.token == theirs.token &&
                         facts_of(ours.party) == facts_of(theirs.party);
    if (further) ours.turn = std::move(theirs.turn);
    changed = further || (heard && heard->receipt == Receipt::News);
    if (changed && ours.token == theirs.token) ours.unsent |= theirs.unsent;
    if (changed) joined->document.touch();
  } else {
    parties_.add(std::move(theirs));
  }
  derive();
  return changed;
}

void Friends::change(std::string_view id, const std::function<void(Membership&)>& deed) {
  JoinedParty* const joined = parties_.find(id);
  if (joined == nullptr) return;
  note_play();
  deed(joined->membership);
  joined->document.touch();
  derive();
}

void Friends::set_live(std::string_view id, bool live) {
  change(id, [&](Membership& ours) {
    ours.relay = live ? relay() : "";
    // Our next link tells the others to answer with one.
    ours.unsent |= !live;
  });
}

void Friends::flip_bell(std::string_view id) {
  // One topic serves all tables, so that the phone subscribes once.
  std::string secret = in_hex(random_bytes(Bell::topic_bytes));
  for (const Membership* other : all()) {
    if (const Bell* const bell = other->bells.of(other->token)) secret = bell->secret;
  }
  change(id, [&](Membership& ours) { ours.bells.flip(ours.token, secret); });
}

void Friends::nudge(std::string_view id) {
  const JoinedParty* const joined = parties_.find(id);
  if (joined != nullptr && joined->line) joined->line->nudge();
}

Relay::Permission Friends::alert_permission() const {
  const Relay* const relay = app_.platform.relay;
  return relay != nullptr ? relay->alert_permission() : Relay::Permission::Unavailable;
}

std::vector<Member> Friends::removable(std::string_view id) const {
  const Membership* const ours = find(id);
  if (ours == nullptr || !ours->party.is_host(ours->token) || ours->is_over()) return {};
  const Party& party = ours->party;
  std::vector<Member> guests(party.members.begin() + 1, party.members.end());
  if (party.games.empty()) return guests;
  const PartyGame& game = party.games.back();
  std::erase_if(guests, [&](const Member& guest) {
    if (party.size > 2) return party.seat_of(guest.token, game.number) != game.match.turn().seat;
    return game.number > 1 || turns_begun(game.match) > most_turns_to_free;
  });
  return guests;
}

void Friends::remove_guest(std::string_view id, const std::string& token) {
  if (std::ranges::count(removable(id), token, &Member::token) == 0) return;
  change(id, [&](Membership& ours) {
    ours.unsent = true;
    if (ours.party.size > 2 && ours.party.is_full()) return resign_seat(ours.party, token);
    ours.party.free_seat(token);
    ours.turn.clear();
    wanted_ = ours.party.id();
  });
}

void Friends::resign(std::string_view id) {
  change(id, [](Membership& ours) {
    if (ours.party.games.empty() || ours.is_out()) return;
    ours.commit_turn();
    resign_seat(ours.party, ours.token);
    ours.unsent = true;
  });
}

bool Friends::can_rematch(std::string_view id) const {
  const Membership* const ours = find(id);
  if (ours == nullptr || ours->party.games.empty()) return false;
  return ours->has_rematch_of(id) || (ours->is_over() && ours->party.all_have_arrived());
}

void Friends::rematch(std::string_view id) {
  note_play();
  if (!can_rematch(id)) return;
  change(id, [&](Membership& ours) {
    Party& party = ours.party;
    if (!ours.has_rematch_of(id)) {
      for (Peer& peer : ours.peers) {
        if (now() > ours.heard + rematch_seconds) peer = {peer.token, false, progress_of(party)};
      }
      party.begin_game();
      // Whoever moves first sends the offer along with that turn.
      ours.unsent |= !ours.is_own_turn();
    }
    wanted_ = party.games.back().match.record().id;
  });
}

void Friends::forget(std::string_view id) {
  JoinedParty* const joined = parties_.find(id);
  if (joined == nullptr) return;
  const std::vector<PartyGame>& games = joined->membership.party.games;
  joined->left = games.empty();
  if (!games.empty() && games.back().match.record().id == id) resign(id);
  for (const PartyGame& game : games) {
    if (game.match.record().id != id) continue;
    joined->membership.filed = std::max(joined->membership.filed, game.number);
    joined->membership.unseen = false;
    joined->document.touch();
  }
}

}  // namespace chance::app
