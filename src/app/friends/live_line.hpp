// One party's line to the relay. It remembers what the relay is known to hold, and sends the party
// whenever that is less: after a turn, and after the relay has lost or expired its messages.
//
// A friend who answers needs nothing more. For one who does not, it leaves a lasting copy and a
// notification.
#pragma once

#include <string>
#include <vector>

#include "app/friends/membership.hpp"
#include "app/friends/message.hpp"
#include "app/ports/platform.hpp"
#include "app/ports/relay.hpp"

namespace chance::app {

class LiveLine {
 public:
  enum class Trouble : std::uint8_t { None, Unreachable, OverQuota, Refused, TooLarge };

  LiveLine(Relay& relay, const Clock& clock, std::string_view key);
  LiveLine(const LiveLine&) = delete;
  LiveLine& operator=(const LiveLine&) = delete;
  ~LiveLine() { relay_.close(id_); }

  // The letters that have come and have not been dealt with, the oldest first.
  std::vector<Relay::Letter>& inbox() { return inbox_; }
  // This letter, which holds this message, has been taken into `ours`.
  void note_heard(const Relay::Letter& letter, const FriendMessage& message,
                  const Membership& ours);
  // Another tab has changed the party, and sees to the relay.
  void note_other_tab(const Membership& ours);
  bool holds(const Membership& ours) const;
  // Sends and leaves whatever the relay lacks, if it can take it.
  void keep_up(const Membership& ours, bool on_screen);
  // Has the next keep_up() send the party again and notify whoever is awaited, at once.
  void nudge();

  Trouble trouble() const { return trouble_; }

 private:
  using Facts = std::vector<std::string>;  // see facts_of()

  struct Copy {
    Facts facts;
    std::int64_t time;
  };

  void hear(Relay::Event event, Relay::Letter letter);
  void fail(Trouble trouble);
  bool is_kept(const Facts& facts, bool on_screen) const;
  void leave(const Membership& ours, bool notify);

  Relay& relay_;
  const Clock& clock_;
  std::vector<Relay::Letter> inbox_;
  Facts held_;
  Facts sending_;
  Facts left_;                // in our own parting, whether or not it has gone yet
  std::vector<Copy> copies_;  // those on the relay, and those that a friend who is here will leave
  std::int64_t connected_ = 0;
  std::int64_t friend_here_until_ = 0;
  bool ready_ = false;
  bool caught_up_ = false;
  bool leaving_ = false;
  bool nudging_ = false;
  Trouble trouble_ = Trouble::None;
  Relay::LineId id_;
};

}  // namespace chance::app
