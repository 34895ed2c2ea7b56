// One party's connection to the relay. It remembers what the relay is known to hold, and sends the
// party whenever that is less: after a turn, and after the relay has lost or expired its messages.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/friends/party.hpp"
#include "app/ports/relay.hpp"

namespace chance::app {

class LiveLine {
 public:
  enum class Trouble : std::uint8_t { None, Unreachable, OverQuota, TooLarge };

  LiveLine(Relay& relay, std::string_view key);
  LiveLine(const LiveLine&) = delete;
  LiveLine& operator=(const LiveLine&) = delete;
  ~LiveLine() { relay_.close(id_); }

  // The messages that have come and have not been dealt with, the oldest first.
  std::vector<std::string>& inbox() { return inbox_; }
  // The relay has all of this, or another tab is sending it.
  void note_held(const Party& party);
  bool holds(const Party& party) const;
  // Sends the party if the relay is behind and can take it.
  void keep_up(const Party& party, std::string_view own_token);

  Trouble trouble() const { return trouble_; }

 private:
  void hear(Relay::Event event, std::string text);

  Relay& relay_;
  std::vector<std::string> inbox_;
  std::vector<std::string> held_;     // see facts_of()
  std::vector<std::string> sending_;  // likewise
  bool ready_ = false;
  Trouble trouble_ = Trouble::None;
  Relay::LineId id_;
};

}  // namespace chance::app
