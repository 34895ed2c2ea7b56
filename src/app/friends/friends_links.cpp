// The links that a party sends, and where an opened link leads.
#include <algorithm>
#include <utility>

#include "app/friends/friend_text.hpp"
#include "app/friends/friends.hpp"
#include "base/message.hpp"
#include "base/text.hpp"

namespace chance::app {

std::vector<Member> OpenedLink::seats() const {
  if (!message) return {};
  std::vector<Member> seats = message->party.members;
  if (message->party.claim) seats.push_back(*message->party.claim);
  std::erase_if(seats, [this](const Member& member) {
    return (member.token == message->sender) == (message->errand == Errand::Friends);
  });
  return seats;
}

std::string Friends::address_of(Party told, const Membership& ours, Errand errand) const {
  // A passing trouble must not make a live invitation into one by link.
  told.live = told.games.empty() ? !ours.relay.empty() : contact(told.id()).live;
  if (!told.games.empty()) play_forced_moves(told.games.back().match);
  const std::string code = write_message(told, ours.token, told.games_to_send(), errand);
  return app_.platform.files.address() +
         Route{std::string(friend_page), {{std::string(message_parameter), code}}}.fragment();
}

std::string Friends::link(std::string_view id) const {
  const Membership* const ours = find(id);
  if (ours == nullptr) return {};
  if (ours->has_whole_turn()) return address_of(ours->with_turn(), *ours, Errand::Friends);
  return address_of(ours->party, *ours, Errand::Friends);
}

std::string Friends::moving_link(std::string_view id) const {
  const Membership* const ours = find(id);
  if (ours == nullptr) return {};
  return address_of(ours->with_turn(), *ours,
                    contact(id).owes_link ? Errand::OwnDeviceToSend : Errand::OwnDevice);
}

void Friends::note_sent(std::string_view id) {
  change(id, [](Membership& ours) {
    if (ours.has_whole_turn()) ours.commit_turn();
    ours.unsent = false;
  });
}

void Friends::follow_route() {
  const Route& route = app_.router.route();
  opened_ = {};
  unread_link_.clear();
  const auto code = route.parameter(message_parameter);
  if (route.page != friend_page || !code) return;
  // An empty code is a link that was cut short, and is told as one.
  unread_link_ = code->empty() ? " " : *code;
}

void Friends::open_link() {
  const std::string code = std::exchange(unread_link_, {});
  auto message = read_message(code);
  if (!message) {
    opened_.fault = message.error().message;
    return;
  }
  JoinedParty* const joined = parties_.find(message->party.id());
  if (joined == nullptr) return open_unknown_link(*std::move(message));

  const auto heard = take(*joined, *message, Carrier::Link, now());
  if (!heard) {
    app_.notices.warn(tr("{reason} Your game is unchanged.", heard.error().message));
  } else if (heard->receipt == Receipt::NotYet) {
    unread_link_ = code;
    return;
  } else if (heard->receipt == Receipt::Nothing && heard->played_twice.empty()) {
    app_.notices.tell(describe_no_news(joined->membership, *message));
  }
  if (!joined->left) wanted_ = joined->id;
}

void Friends::open_unknown_link(FriendMessage message) {
  const Party& party = opened_.message.emplace(std::move(message)).party;
  // The backups of earlier releases hold a saved game, which knows its seat, but no party.
  for (const PartyGame& game : party.games) {
    const GameSession* const saved = app_.saves.find(game.match.record().id);
    if (saved == nullptr || saved->record().imported) continue;
    for (const Member& member : party.table()) {
      if (party.seat_of(member.token, game.number) != saved->record().own_seat) continue;
      take_seat(member.token, false);
      return note_play();
    }
  }
}

Status Friends::join(const std::string& name, bool live) {
  if (!opened_.is_invitation()) return refuse("There is no invitation to accept.");
  if (Status named = check_name(name); !named) return named;
  FriendMessage invitation = *std::exchange(opened_.message, std::nullopt);
  Party& party = invitation.party;
  wanted_ = party.id();
  if (parties_.find(wanted_) != nullptr) return {};  // another tab has joined meanwhile
  const Member guest = introduce(name);
  const Peer inviter{invitation.sender, party.live, progress_of(party)};
  party.claim = guest;
  if (party.is_full()) party.begin_game();
  // A guest who moves first has nothing worth sending until then.
  const bool moves_first =
      party.is_full() && party.games.back().match.turn().seat == party.seat_of(guest.token, 1);
  const std::string server = live && party.live ? relay() : "";
  parties_.add({.party = std::move(party),
                .token = guest.token,
                .relay = server,
                .unsent = !moves_first,
                .peers = {inviter},
                .heard = now()});
  return {};
}

void Friends::take_seat(const std::string& token, bool live) {
  if (!opened_.message) return;
  FriendMessage message = *std::exchange(opened_.message, std::nullopt);
  Party& party = message.party;
  wanted_ = party.id();
  if (parties_.find(wanted_) != nullptr) return;
  if (party.claim && party.claim->token != token) {
    if (party.is_host(token)) party.members.push_back(*party.claim);
    party.claim.reset();
  }
  const bool filled = party.is_full() && party.games.empty();
  if (filled) party.begin_game();
  // Friends who are live would otherwise answer through the relay alone.
  const bool untold = message.errand == Errand::OwnDeviceToSend || (party.live && !live);
  const int filed = party.games.empty() ? 0 : party.games.back().number - 1;
  parties_.add({.party = std::move(party),
                .token = token,
                .relay = live ? relay() : "",
                .unsent = filled || untold,
                .filed = filed,
                .heard = message.errand == Errand::Friends ? now() : 0});
}

}  // namespace chance::app
