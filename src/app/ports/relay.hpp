// A server that passes letters between friends, and stores them for some hours. The platform
// encrypts them, hears all lines over one connection, and connects again after each failure.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace chance::app {

class Relay {
 public:
  using LineId = int;

  enum class Origin : std::uint8_t {
    Live,    // its sender is at the screen
    Stored,  // it was sent before this device was listening
    Kept,    // it is a seat's lasting copy: see Parting
  };

  struct Letter {
    std::string text;
    std::string note = {};  // one line that travels beside it, unseen by releases that know of none
    Origin origin = Origin::Live;
    std::int64_t time = 0;  // at which the relay took it, in Unix seconds
  };

  // What is left for friends who are away.
  struct Parting {
    Letter letter;
    std::string seat;  // the letter is kept for three days, in place of this seat's last one
    std::vector<std::string> topics = {};  // of the phones to notify
    std::string notification = {};         // which is not encrypted
    int wait_seconds = 0;                  // cut short if the player leaves
  };

  enum class Event : std::uint8_t {
    Message,      // with its letter
    Connecting,   // what the relay had may be gone; wait for Ready
    Ready,        // what it has stored has come, but for the last moment's; send() may be called
    CaughtUp,     // now those have come too
    Sent,         // the letter was accepted, and another may be sent
    Left,         // the parting was accepted
    Unreachable,  // after this and each of those below, wait for Ready
    OverQuota,    // it takes no more from this address just now
    Refused,      // for a reason of its own
    TooLarge,     // the letter is too long for it
  };
  using Listener = std::function<void(Event, Letter)>;

  enum class Permission : std::uint8_t { Unavailable, Unasked, Granted, Denied };

  virtual ~Relay() = default;

  // Its host's name, to tell the player. Empty if this copy has no relay.
  virtual std::string server() const = 0;
  // Nothing is contacted before this. Those who have the same key hear each other.
  virtual LineId open(std::string_view key, Listener listener) = 0;
  virtual void send(LineId line, const Letter& letter) = 0;
  // It replaces a parting that has not gone yet, and takes over that one's notifications.
  virtual void leave(LineId line, const Parting& parting) = 0;
  virtual void withdraw_parting(LineId line) = 0;
  virtual void close(LineId line) = 0;

  // The browser's own notification, for news that comes while the page is out of sight.
  virtual Permission alert_permission() const = 0;
  virtual void ask_to_alert() = 0;
  // Does nothing without permission, or while the player is looking.
  virtual void alert(std::string_view text) = 0;
};

}  // namespace chance::app
