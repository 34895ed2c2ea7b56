// Who at a table wants to hear of their turn on a phone, and on which of the relay's topics. All
// that a device knows of this goes beside each of its letters, so a choice follows its seat to
// another browser.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "app/friends/party.hpp"

namespace chance::app {

std::string in_hex(std::string_view bytes);

struct Bell {
  static constexpr std::size_t topic_bytes = 8;

  std::string seat;    // its member's token, in hex
  int switched = 0;    // how often; of two accounts the higher holds
  std::string secret;  // random, in hex, and so nothing to do with the party's key

  bool is_on() const { return switched % 2 == 1; }
  std::string topic() const { return "chance-" + secret; }
  std::string text() const;
};

class Bells {
 public:
  // Skips whatever is not a bell.
  static Bells read(std::string_view text);
  std::string text() const;

  // Null if this member has never chosen.
  const Bell* of(std::string_view token) const;
  // `secret` is used only if the member has none yet.
  void flip(std::string_view token, std::string secret);
  // Takes what is newer, for those at the table. Returns whether there was any.
  bool take(const Bells& theirs, const Party& party);

 private:
  void put(const Bell& bell);

  std::vector<Bell> bells_;
};

}  // namespace chance::app
