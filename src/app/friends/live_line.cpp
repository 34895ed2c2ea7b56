// Telling whether the relay is behind, and whether a friend is away.
#include "app/friends/live_line.hpp"

#include <algorithm>
#include <utility>

namespace chance::app {
namespace {

constexpr int minute_seconds = 60;
constexpr int hour_seconds = 60 * minute_seconds;
// A friend who has written so lately is given some time to answer, which saves two messages.
constexpr int here_seconds = 5 * minute_seconds;
constexpr int answer_seconds = 2 * minute_seconds;
// The age at which a lasting copy is renewed: when its game is opened, and when only the page is.
constexpr int renew_shown_seconds = hour_seconds;
constexpr int renew_other_seconds = 12 * hour_seconds;

bool is_to_move(const Party& party, std::string_view token) {
  if (party.games.empty() || party.games.back().match.finished()) return false;
  return party.games.back().match.turn().seat == party.seat_of(token, party.games.back().number);
}

// Our bell goes with our turn, and so needs a letter of its own only while we wait.
std::vector<std::string> facts_to_tell(const Party& party, const Bells& bells,
                                       std::string_view own_token) {
  std::vector<std::string> facts = facts_of(party);
  const Bell* const bell = bells.of(own_token);
  if (bell != nullptr && !is_to_move(party, own_token)) facts.push_back(bell->text());
  return facts;
}

std::vector<std::string> facts_to_tell(const Membership& ours) {
  return facts_to_tell(ours.party, ours.bells, ours.token);
}

bool covers(const std::vector<std::string>& known, const std::vector<std::string>& facts) {
  return std::ranges::all_of(
      facts, [&known](const std::string& fact) { return std::ranges::count(known, fact) > 0; });
}

void add_new(std::vector<std::string>& known, const std::vector<std::string>& facts) {
  for (const std::string& fact : facts) {
    if (std::ranges::count(known, fact) == 0) known.push_back(fact);
  }
}

Relay::Letter letter_of(const Membership& ours) {
  return {write_message(ours.party, ours.token, ours.party.games_to_send()), ours.bells.text()};
}

}  // namespace

LiveLine::LiveLine(Relay& relay, const Clock& clock, std::string_view key)
    : relay_(relay),
      clock_(clock),
      id_(relay.open(key, [this](Relay::Event event, Relay::Letter letter) {
        hear(event, std::move(letter));
      })) {}

void LiveLine::note_heard(const Relay::Letter& letter, const FriendMessage& message,
                          const Membership& ours) {
  const Facts facts = facts_to_tell(message.party, Bells::read(letter.note), ours.token);
  const bool own = message.sender == ours.token;
  const bool kept = letter.origin == Relay::Origin::Kept;
  // A friend's release may be one that cannot read our lasting copy.
  if (!own || !kept) add_new(held_, facts);
  if (kept) copies_.push_back({facts, letter.time});
  if (letter.origin != Relay::Origin::Live) return;
  if (own) return add_new(left_, facts);
  copies_.push_back({facts, clock_.unix_time()});
  friend_here_until_ = clock_.unix_time() + here_seconds;
}

void LiveLine::note_other_tab(const Membership& ours) {
  add_new(held_, facts_to_tell(ours));
  add_new(left_, facts_to_tell(ours));
}

bool LiveLine::holds(const Membership& ours) const { return covers(held_, facts_to_tell(ours)); }

bool LiveLine::is_kept(const Facts& facts, bool on_screen) const {
  const std::int64_t oldest = connected_ - (on_screen ? renew_shown_seconds : renew_other_seconds);
  return std::ranges::any_of(
      copies_, [&](const Copy& copy) { return copy.time > oldest && covers(copy.facts, facts); });
}

void LiveLine::nudge() {
  nudging_ = true;
  friend_here_until_ = 0;
}

void LiveLine::keep_up(const Membership& ours, bool on_screen) {
  if (!ready_ || !sending_.empty() || !inbox_.empty()) return;
  const Facts facts = facts_to_tell(ours);
  const bool nudged = std::exchange(nudging_, false) && !facts.empty();
  const bool behind = nudged || !covers(held_, facts);
  const bool news = nudged || (behind && ours.unsent);
  if (!behind && !leaving_) trouble_ = Trouble::None;
  // Until then the relay may only seem to lack what was sent a moment ago.
  if (!caught_up_ && !news && !leaving_ && !ours.party.claim) return;

  if (behind) {
    sending_ = facts;
    relay_.send(id_, letter_of(ours));
  }
  if (news) {
    left_.clear();
    copies_.clear();
  }
  // Nobody waits for word from the one who has to move.
  if (is_to_move(ours.party, ours.token) || is_kept(facts, on_screen)) {
    if (!std::exchange(left_, {}).empty() || leaving_) relay_.withdraw_parting(id_);
    leaving_ = false;
  } else if (!covers(left_, facts)) {
    leave(ours, news);
  }
}

void LiveLine::leave(const Membership& ours, bool notify) {
  Relay::Parting parting{.letter = letter_of(ours), .seat = in_hex(ours.token)};
  for (const Member& member : ours.party.table()) {
    const Bell* const bell = ours.bells.of(member.token);
    if (!notify || bell == nullptr || !bell->is_on() || member.token == ours.token) continue;
    if (ours.is_over() || is_to_move(ours.party, member.token)) {
      parting.topics.push_back(bell->topic());
    }
  }
  // Pictures, since the phone that gets it may speak another language than this page.
  parting.notification = ours.is_over() ? "🏁" : "🎲";
  const bool may_answer = trouble_ == Trouble::None && clock_.unix_time() < friend_here_until_;
  parting.wait_seconds = may_answer ? answer_seconds : 0;
  left_ = facts_to_tell(ours);
  leaving_ = true;
  relay_.leave(id_, parting);
}

void LiveLine::fail(Trouble trouble) {
  trouble_ = trouble;
  ready_ = false;
  sending_.clear();
  if (leaving_) left_.clear();
}

void LiveLine::hear(Relay::Event event, Relay::Letter letter) {
  using enum Relay::Event;
  switch (event) {
    case Message: inbox_.push_back(std::move(letter)); break;
    case Connecting:
      ready_ = caught_up_ = false;
      connected_ = clock_.unix_time();
      held_.clear();
      copies_.clear();
      if (!leaving_) left_.clear();
      break;
    case Ready: ready_ = true; break;
    case CaughtUp: caught_up_ = true; break;
    case Sent:
      add_new(held_, std::exchange(sending_, {}));
      trouble_ = Trouble::None;
      break;
    case Left: leaving_ = false; break;
    case Unreachable: fail(Trouble::Unreachable); break;
    case OverQuota: fail(Trouble::OverQuota); break;
    case Refused: fail(Trouble::Refused); break;
    case TooLarge: fail(Trouble::TooLarge); break;
  }
}

}  // namespace chance::app
