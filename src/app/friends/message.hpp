// What passes between friends, by link or through a relay: a whole Party, in a link's letters and
// digits. Luck never travels; each device draws it from the key. docs/formats.md defines the code.
#pragma once

#include <string>
#include <string_view>

#include "app/friends/party.hpp"

namespace chance::app {

// Whom a message is for.
enum class Errand : std::uint8_t {
  Friends,
  OwnDevice,        // the sender's seat moves there
  OwnDeviceToSend,  // likewise, with something that the friends have not been told
};

struct FriendMessage {
  Party party;
  std::string sender;  // a member's token, or the claim's
  Errand errand = Errand::Friends;
};

// With `games` from the party's, as a rule its games_to_send().
std::string write_message(const Party& party, std::string_view sender,
                          std::span<const PartyGame> games, Errand errand = Errand::Friends);

// Checks the code whole and replays its games.
Result<FriendMessage> read_message(std::string_view code);

}  // namespace chance::app
