// Telling whether the relay is behind.
#include "app/friends/live_line.hpp"

#include <algorithm>
#include <utility>

#include "app/friends/message.hpp"
#include "base/text.hpp"

namespace chance::app {
namespace {

void add_new(std::vector<std::string>& known, std::vector<std::string> facts) {
  for (std::string& fact : facts) {
    if (std::ranges::count(known, fact) == 0) known.push_back(std::move(fact));
  }
}

}  // namespace

LiveLine::LiveLine(Relay& relay, std::string_view key)
    : relay_(relay), id_(relay.open(key, [this](Relay::Event event, std::string text) {
        hear(event, std::move(text));
      })) {}

void LiveLine::note_held(const Party& party) { add_new(held_, facts_of(party)); }

bool LiveLine::holds(const Party& party) const {
  return std::ranges::all_of(facts_of(party), [this](const std::string& fact) {
    return std::ranges::count(held_, fact) > 0;
  });
}

void LiveLine::keep_up(const Party& party, std::string_view own_token) {
  if (!ready_ || !inbox_.empty()) return;
  if (holds(party)) {
    trouble_ = Trouble::None;
    return;
  }
  ready_ = false;
  sending_ = facts_of(party);
  relay_.send(id_, write_message(party, own_token, party.games_to_send()));
}

void LiveLine::hear(Relay::Event event, std::string text) {
  using Event = Relay::Event;
  if (event == Event::Message) return inbox_.push_back(std::move(text));
  ready_ = event == Event::Ready || event == Event::Sent;
  if (event == Event::Sent) {
    add_new(held_, std::exchange(sending_, {}));
    trouble_ = Trouble::None;
  } else if (event == Event::Unreachable || event == Event::Connecting) {
    held_.clear();
    if (event == Event::Unreachable) trouble_ = Trouble::Unreachable;
  } else if (event != Event::Ready) {
    trouble_ = event == Event::OverQuota ? Trouble::OverQuota : Trouble::TooLarge;
  }
}

}  // namespace chance::app
