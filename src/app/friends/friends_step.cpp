// What follows after each frame: hearing friends, telling the relay, and deriving the sessions.
#include <algorithm>
#include <utility>

#include "app/friends/friend_text.hpp"
#include "app/friends/friends.hpp"
#include "app/friends/sessions.hpp"
#include "app/sharing/sharing.hpp"

namespace chance::app {
namespace {

// Each line's messages are fetched whenever the page connects.
constexpr int most_lines = 20;

}  // namespace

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
    const bool joined_rematch = !ours.rematch_from.empty() && !ours.party.games.empty() &&
                                owned.back() == app_.router.route().parameter(id_parameter);
    if (joined_rematch) ours.rematch_from.clear();
    if (seen || joined_rematch || ours.filed != filed) joined->document.touch();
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
