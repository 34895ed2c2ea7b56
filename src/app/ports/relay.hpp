// A server that passes messages between friends, and keeps them for some hours. The platform
// encrypts them, and tries again after each failure, waiting longer every time.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace chance::app {

class Relay {
 public:
  using LineId = int;

  // web/live/events.ts has the same numbers.
  enum class Event : std::uint8_t {
    Message = 0,      // with its text; what the relay has kept comes first
    Ready = 1,        // all that it has kept has come, and send() may be called
    Sent = 2,         // the last message was accepted, and another may be sent
    Unreachable = 3,  // what it had may be gone; wait for Ready
    OverQuota = 4,    // it takes no more from this device just now; wait for Ready
    TooLarge = 5,     // the last message is too long for it; wait for Ready
    Connecting = 6,   // as Unreachable, but nothing has gone wrong so far
  };
  using Listener = std::function<void(Event, std::string text)>;

  virtual ~Relay() = default;

  // Its host's name, to tell the player. Empty if this copy has no relay.
  virtual std::string server() const = 0;
  // Nothing is contacted before this. Those who have the same key hear each other.
  virtual LineId open(std::string_view key, Listener listener) = 0;
  virtual void send(LineId line, std::string_view message) = 0;
  virtual void close(LineId line) = 0;
};

}  // namespace chance::app
