// What a player does in a party, and what follows from it after each frame.
#include "app/friends/friends.hpp"

#include <algorithm>
#include <utility>

#include "app/friends/friend_text.hpp"
#include "app/friends/saved_copy.hpp"
#include "app/sharing/sharing.hpp"
#include "base/text.hpp"

namespace chance::app {
namespace {

// Over plain HTTP a browser opens six connections to one server, and sending needs one.
constexpr int most_lines = 4;
// A finished game is listened to for this long, in case of a rematch.
constexpr std::int64_t rematch_seconds = std::int64_t{12} * 60 * 60;

}  // namespace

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
    if (!joined->left) found.push_back(&joined->membership);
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
  return {live, !live && (ours.unsent || has_turn_to_send(ours, app_.saves)), trouble};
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
                       const Option& chosen) {
  const GameInfo& game = rules.info;
  if (!game.with_friends || size < 2 || size > game.most_players) {
    return refuse(game.title, " cannot be played on ", counted(size, "device"), ".");
  }
  if (Status named = check_name(name); !named) return named;
  const std::string server = live ? relay() : "";
  const Member host = introduce(name);
  Party party{.key = random_bytes(Party::key_bytes),
              .rules = &rules,
              .size = size,
              .live = !server.empty(),
              .members = {host}};
  // Written out, so that two releases with different defaults play by the same rules.
  for (const OptionInfo& option : game.options) {
    const Option usual{std::string(option.name), std::string(option.values.front())};
    party.options.push_back(chosen.name == option.name ? chosen : usual);
  }
  app_.router.show(route_to(friend_page, parties_.add({std::move(party), host.token, server}).id));
  return {};
}

Status Friends::join(const std::string& name, bool live) {
  if (!opened_.invitation) return refuse("There is no invitation to accept.");
  if (Status named = check_name(name); !named) return named;
  Party party = *std::exchange(opened_.invitation, std::nullopt);
  wanted_ = party.id();
  if (parties_.find(wanted_) != nullptr) return {};  // another tab has joined meanwhile
  const Member guest = introduce(name);
  party.claim = guest;
  if (party.is_full()) party.begin_game();
  // A guest who moves first has nothing worth sending until then.
  const bool moves_first =
      party.is_full() && party.games.back().match.turn().seat == party.seat_of(guest.token, 1);
  const std::string server = live && party.live ? relay() : "";
  parties_.add({std::move(party), guest.token, server, !moves_first});
  return {};
}

std::string Friends::link(std::string_view id) const {
  const Membership* const ours = find(id);
  if (ours == nullptr) return {};
  const std::string code = write_message(ours->party, ours->token, ours->party.games_to_send());
  return app_.platform.files.address() +
         Route{std::string(friend_page), {{std::string(message_parameter), code}}}.fragment();
}

void Friends::send_own_moves(JoinedParty& joined) const {
  if (!has_turn_to_send(joined.membership, app_.saves)) return;
  take_own_moves(joined.membership.party, app_.saves);
  joined.membership.unsent = true;
  joined.document.touch();
}

std::string Friends::hand_over(std::string_view id) {
  if (JoinedParty* const joined = parties_.find(id)) {
    send_own_moves(*joined);
    if (std::exchange(joined->membership.unsent, false)) joined->document.touch();
  }
  return link(id);
}

void Friends::resign(std::string_view id) {
  JoinedParty* const joined = parties_.find(id);
  if (joined == nullptr || joined->membership.party.games.empty()) return;
  Party& party = joined->membership.party;
  take_own_moves(party, app_.saves);
  if (PartyGame& game = party.games.back(); !game.match.finished()) {
    expect_ok(game.match.resign(party.seat_of(joined->membership.token, game.number).value_or(0)));
    play_forced_moves(game.match);
  }
  joined->membership.unsent = true;
  joined->document.touch();
}

bool Friends::can_rematch(std::string_view id) const {
  const Membership* const ours = find(id);
  if (ours == nullptr || ours->party.games.empty()) return false;
  const Party& party = ours->party;
  if (party.games.back().match.record().id != id) return true;
  if (!has_turn_to_send(*ours, app_.saves)) return ours->is_over() && party.all_have_arrived();
  Party whole = copy_of(party);
  take_own_moves(whole, app_.saves);
  return whole.games.back().match.finished() && whole.all_have_arrived();
}

void Friends::rematch(std::string_view id) {
  if (!can_rematch(id)) return;
  JoinedParty& joined = *parties_.find(id);
  Party& party = joined.membership.party;
  if (party.games.back().match.record().id == id) {
    send_own_moves(joined);
    party.begin_game();
    const PartyGame& next = party.games.back();
    // Whoever moves first sends the offer along with that turn.
    joined.membership.unsent =
        joined.membership.unsent ||
        next.match.turn().seat != party.seat_of(joined.membership.token, next.number);
    joined.document.touch();
  }
  wanted_ = party.games.back().match.record().id;
}

void Friends::forget(std::string_view id) {
  JoinedParty* const joined = parties_.find(id);
  if (joined == nullptr) return;
  Membership& ours = joined->membership;
  const std::vector<PartyGame>& games = ours.party.games;
  if (games.size() == 2 && games.front().match.record().id == id) {
    ours.filed = std::max(ours.filed, games.front().number);
    joined->document.touch();
  } else if (games.empty() || games.back().match.record().id == id) {
    joined->left = true;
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

  const auto receipt = take(*joined, *message);
  if (!receipt) {
    app_.notices.warn(receipt.error().message + " Your game is unchanged.");
  } else if (*receipt == Receipt::NotYet) {
    unread_link_ = code;
    return;
  } else if (*receipt == Receipt::Nothing) {
    app_.notices.tell(describe_no_news(joined->membership, *message));
  }
  if (!joined->left) wanted_ = joined->id;
}

void Friends::open_unknown_link(Message message) {
  Party& party = message.party;
  if (!party.is_full()) {
    party.claim.reset();
    opened_.invitation = std::move(party);
    return;
  }
  // A backup holds saved games but no party, which a friend's next link brings back.
  for (const PartyGame& game : party.games) {
    const GameSession* const saved = app_.saves.find(game.match.record().id);
    if (saved == nullptr || saved->record().imported || !saved->record().own_seat) continue;
    for (const Member& member : party.table()) {
      if (party.seat_of(member.token, game.number) != saved->record().own_seat) continue;
      if (party.is_host(member.token)) party.members = party.table();
      if (party.has_seated(member.token)) party.claim.reset();
      const int filed = game.number - 1;
      wanted_ = parties_.add({.party = std::move(party), .token = member.token, .filed = filed}).id;
      return;
    }
  }
  opened_.full_table = std::move(party);
}

Result<Receipt> Friends::take(JoinedParty& joined, const Message& message) {
  Membership& ours = joined.membership;
  const std::size_t members = ours.party.members.size();
  // A turn that was handed over just as storage failed is in the saved game alone.
  const PartyGame* const latest = ours.party.games.empty() ? nullptr : &ours.party.games.back();
  const PartyGame* const theirs = latest != nullptr ? message.party.find(latest->number) : nullptr;
  const bool answered =
      theirs != nullptr && has_turn_to_send(ours, app_.saves) &&
      continues(theirs->match.record(), app_.saves.find(latest->match.record().id)->record());
  if (answered && take_own_moves(ours.party, app_.saves)) joined.document.touch();

  auto receipt = receive(ours.party, ours.token, message, app_.resources);
  if (receipt && *receipt == Receipt::Unseated) unseat(joined, message.party);
  if (!receipt || *receipt != Receipt::News) return receipt;
  joined.document.touch();
  if (!ours.party.is_host(ours.token) || ours.party.members.size() == members) return receipt;
  // The guests wait to hear that the table is full, which a turn of ours will also tell them.
  const bool waits = ours.party.is_full() && message.party.games.empty();
  ours.unsent = ours.unsent || waits;
  return receipt;
}

void Friends::unseat(JoinedParty& joined, const Party& theirs) {
  const std::string text = describe_lost_seat(theirs);
  app_.saves.discard(theirs.record_id(1));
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
  const bool recent = !ours.is_over() || ours.unsent ||
                      app_.platform.clock.unix_time() < ours.time + rematch_seconds;
  const bool wanted = !joined.left && !ours.relay.empty() && ours.relay == relay() &&
                      (is_on_screen(joined) || (recent && lines_left-- > 0));
  if (!wanted) joined.line.reset();
  if (wanted && !joined.line) {
    joined.line = std::make_unique<LiveLine>(*app_.platform.relay, ours.party.key);
  }
}

// What is wrong with a message from the relay is nobody's doing here, so it is dropped in silence.
void Friends::use_line(JoinedParty& joined) {
  Membership& ours = joined.membership;
  LiveLine& line = *joined.line;
  std::vector<std::string>& inbox = line.inbox();
  bool news = false;
  while (!inbox.empty() && !joined.left) {
    if (const auto message = read_message(inbox.front())) {
      const auto receipt = take(joined, *message);
      if (receipt && *receipt == Receipt::NotYet) break;
      const std::optional<Member>& claim = message->party.claim;
      const bool rival =
          claim && claim->token != ours.token && !ours.party.has_seated(claim->token);
      if (receipt && !rival) line.note_held(message->party);
      news = news || (receipt && *receipt == Receipt::News);
    }
    inbox.erase(inbox.begin());
  }
  if (joined.left) return;
  if (news && !is_on_screen(joined)) {
    if (std::string text = describe_news(ours); !text.empty()) app_.notices.tell(std::move(text));
  }
  send_own_moves(joined);
  line.keep_up(ours.party, ours.token);
  if (ours.unsent && line.holds(ours.party)) {
    ours.unsent = false;
    joined.document.touch();
  }
}

bool Friends::show_wanted() {
  const Route& route = app_.router.route();
  const auto named = route.parameter(id_parameter);
  const bool in_lobby = wanted_.empty() && route.page == friend_page && named;
  const std::string id = in_lobby ? std::string(*named) : std::exchange(wanted_, {});
  const Membership* const ours = find(id);
  if (ours == nullptr || (in_lobby && ours->party.games.empty())) return false;

  if (ours->party.games.empty()) {
    app_.router.replace(route_to(friend_page, ours->party.id()));
  } else {
    const Record& record = copy_to_show(*ours, app_.saves).record();
    app_.saves.resume(record.id);
    app_.router.replace(route_to(record.game, record.id));
  }
  return true;
}

bool Friends::step() {
  bool changed = false;
  if (!unread_link_.empty()) {
    open_link();
    changed = unread_link_.empty();
  }
  std::string warning;
  for (int lines_left = most_lines; const auto& joined : parties_.all()) {
    connect(*joined, lines_left);
    if (joined->line) use_line(*joined);
    if (joined->left) continue;
    Membership& ours = joined->membership;
    const int filed = ours.filed;
    changed = update_saved_copies(ours, app_.saves, app_.platform.clock.unix_time()) || changed;
    if (ours.filed != filed) joined->document.touch();
    if (is_on_screen(*joined)) warning = contact(joined->id).trouble;
  }
  if (warning != warning_) {
    app_.notices.withdraw(std::exchange(warning_, warning));
    if (!warning.empty()) app_.notices.alert(warning);
    changed = true;
  }
  changed = show_wanted() || changed;
  return parties_.save() || changed;
}

}  // namespace chance::app
