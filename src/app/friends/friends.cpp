// What a player does in a party, and what follows from it after each frame.
#include "app/friends/friends.hpp"

#include <algorithm>
#include <utility>

#include "app/friends/friend_text.hpp"
#include "app/friends/sessions.hpp"
#include "app/sharing/sharing.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "core/options.hpp"

namespace chance::app {
namespace {

// Each line's messages are fetched whenever the page connects.
constexpr int most_lines = 20;
// A finished game is listened to for this long, in case of a rematch.
constexpr std::int64_t rematch_seconds = std::int64_t{12} * 60 * 60;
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

std::vector<Member> OpenedLink::seats() const {
  if (!message) return {};
  std::vector<Member> seats = message->party.members;
  if (message->party.claim) seats.push_back(*message->party.claim);
  std::erase_if(seats, [this](const Member& member) {
    return (member.token == message->sender) == (message->errand == Errand::Friends);
  });
  return seats;
}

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
  if (ours.unseen) return Due::Look;
  if (ours.party.games.empty()) return Due::Guests;
  return ours.is_out() ? Due::Nothing : Due::Friend;
}

int Friends::waiting_count() const {
  return static_cast<int>(std::ranges::count_if(parties_.all(), [this](const auto& joined) {
    return !joined->left && due(joined->membership) <= Due::Look;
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

bool Friends::restore(Membership theirs) {
  note_play();
  bool changed = true;
  if (JoinedParty* const joined = parties_.find(theirs.party.id())) {
    const auto heard = take(*joined, {copy_of(theirs.party), theirs.token}, Carrier::Backup, 0);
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

std::string Friends::address_of(const Party& party, const Membership& ours, Errand errand) const {
  Party told = copy_of(party);
  // A passing trouble must not make a live invitation into one by link.
  told.live = party.games.empty() ? !ours.relay.empty() : contact(party.id()).live;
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
  const Party& party = ours->party;
  return party.games.back().match.record().id != id ||
         (ours->is_over() && party.all_have_arrived());
}

void Friends::rematch(std::string_view id) {
  note_play();
  if (!can_rematch(id)) return;
  change(id, [&](Membership& ours) {
    Party& party = ours.party;
    if (party.games.back().match.record().id == id) {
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

Result<Hearing> Friends::take(JoinedParty& joined, const FriendMessage& message, Carrier carrier,
                              std::int64_t sent) {
  auto heard = hear(joined.membership, message, carrier, sent, app_.resources);
  if (!heard) return heard;
  if (heard->receipt == Receipt::Unseated) unseat(joined, message.party);
  if (heard->changed) joined.document.touch();
  std::string surprise = describe_surprise(joined.membership, *heard);
  if (!heard->played_twice.empty()) {
    app_.notices.alert(std::move(surprise));
  } else if (!surprise.empty()) {
    app_.notices.tell(std::move(surprise));
  }
  return heard;
}

void Friends::unseat(JoinedParty& joined, const Party& theirs) {
  const std::string text = describe_lost_seat(theirs, joined.membership.token);
  if (is_on_screen(joined) || app_.router.route().page == friend_page) {
    app_.router.replace({std::string(friend_page)});
  }
  app_.notices.alert(text);
  joined.left = true;
}

bool Friends::is_on_screen(const JoinedParty& joined) const {
  return party_id_of(app_.router.route().parameter(id_parameter).value_or("")) == joined.id;
}

void Friends::connect(JoinedParty& joined, int& lines_left) {
  const Membership& ours = joined.membership;
  const bool recent = !ours.is_over() || ours.unsent || now() < ours.time + rematch_seconds;
  const bool wanted = !joined.left && !ours.relay.empty() && ours.relay == relay() &&
                      (is_on_screen(joined) || (recent && lines_left-- > 0));
  if (!wanted) joined.line.reset();
  if (wanted && !joined.line) {
    joined.line =
        std::make_unique<LiveLine>(*app_.platform.relay, app_.platform.clock, ours.party.key);
  }
}

// What is wrong with a message from the relay is nobody's doing here, so it is dropped in silence.
void Friends::hear_line(JoinedParty& joined) {
  Membership& ours = joined.membership;
  LiveLine& line = *joined.line;
  std::vector<Relay::Letter>& inbox = line.inbox();
  bool news = false;
  while (!inbox.empty() && !joined.left) {
    const Relay::Letter& letter = inbox.front();
    if (const auto message = read_message(letter.text)) {
      const auto heard = take(joined, *message, Carrier::Relay, std::min(letter.time, now()));
      if (heard && heard->receipt == Receipt::NotYet) break;
      const std::optional<Member>& claim = message->party.claim;
      const bool rival =
          claim && claim->token != ours.token && !ours.party.has_seated(claim->token);
      if (heard && !rival) line.note_heard(letter, *message, ours);
      if (ours.bells.take(Bells::read(letter.note), ours.party)) joined.document.touch();
      news = news || (heard && heard->receipt == Receipt::News);
    }
    inbox.erase(inbox.begin());
  }
  if (joined.left) return;
  if (std::string text = news ? describe_news(ours) : ""; !text.empty()) {
    app_.platform.relay->alert(text);
    if (!is_on_screen(joined)) app_.notices.tell(std::move(text));
  }
  if (ours.has_whole_turn() && ours.commit_turn()) joined.document.touch();
}

void Friends::send_line(JoinedParty& joined) const {
  Membership& ours = joined.membership;
  joined.line->keep_up(ours, is_on_screen(joined));
  if (ours.unsent && ours.all_listen() && joined.line->holds(ours)) {
    ours.unsent = false;
    joined.document.touch();
  }
}

bool Friends::show_wanted() {
  const Route& route = app_.router.route();
  const auto named = route.parameter(id_parameter);
  const Membership* const shown = find(named.value_or(""));
  // A lobby's game has begun, or the game on screen is no longer the party's.
  if (wanted_.empty() && shown != nullptr &&
      (route.page == friend_page
           ? !shown->party.games.empty()
           : route.page == shown->party.rules->info.id && app_.saves.find(*named) == nullptr)) {
    wanted_ = *named;
  }
  const Membership* const ours = find(std::exchange(wanted_, {}));
  if (ours == nullptr) return false;

  if (ours->party.games.empty()) {
    app_.router.replace(route_to(friend_page, ours->party.id()));
  } else {
    const Record& record = session_to_show(*ours, app_.saves).record();
    app_.saves.resume(record.id);
    app_.router.replace(route_to(record.game, record.id));
  }
  return true;
}

void Friends::note_play() {
  for (const auto& joined : parties_.all()) {
    if (!joined->left && note_own_play(joined->membership, app_.saves)) joined->document.touch();
  }
}

bool Friends::derive() {
  bool changed = false;
  std::vector<std::string> owned;
  for (const auto& joined : parties_.all()) {
    if (joined->left) continue;
    Membership& ours = joined->membership;
    for (PartyGame& game : ours.party.games) {
      owned.push_back(game.match.record().id);
      if (game.started != 0 || game.number <= ours.filed) continue;
      const GameSession* const saved = app_.saves.find(owned.back());
      game.started = std::max<std::int64_t>(saved != nullptr ? saved->record().started : now(), 1);
      joined->document.touch();
    }
    const int filed = ours.filed;
    changed = derive_sessions(ours, app_.saves) || changed;
    const bool seen = is_on_screen(*joined) && std::exchange(ours.unseen, false);
    if (seen || ours.filed != filed) joined->document.touch();
    changed = changed || joined->document.changed();
    if (joined->document.changed() || joined->document.unsaved()) continue;
    for (const PartyGame& game : ours.party.games) app_.saves.mark_derived(game.match.record().id);
  }
  return app_.saves.discard_derived_but(owned) || changed;
}

void Friends::catch_up() {
  note_play();
  parties_.catch_up();
  derive();
}

bool Friends::warn_of_trouble() {
  const std::string warning =
      contact(app_.router.route().parameter(id_parameter).value_or("")).trouble;
  if (warning == warning_) return false;
  app_.notices.withdraw(std::exchange(warning_, warning));
  if (!warning.empty()) app_.notices.alert(warning);
  return true;
}

bool Friends::step() {
  note_play();
  bool changed = false;
  if (!unread_link_.empty()) {
    open_link();
    changed = unread_link_.empty();
  }
  for (int lines_left = most_lines; const auto& joined : parties_.all()) {
    connect(*joined, lines_left);
    if (joined->line) hear_line(*joined);
  }
  // First, so that a move which another tab has beaten to the Store is never sent.
  changed = parties_.save() || changed;
  for (const auto& joined : parties_.all()) {
    if (joined->line) send_line(*joined);
  }
  changed = derive() || changed;
  changed = show_wanted() || changed;
  return warn_of_trouble() || changed;
}

}  // namespace chance::app
