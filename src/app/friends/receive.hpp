// The one rule for taking in a friend's message, however it has come.
#pragma once

#include <cstdint>

#include "app/friends/message.hpp"
#include "play/resources.hpp"

namespace chance::app {

enum class Receipt : std::uint8_t {
  News,      // the party has grown
  Nothing,   // the message is old or repeated
  Unseated,  // the host has given the last seat to somebody else
  NotYet,    // the referee needs a resource that has not come: try again later
};

// Adds to `ours` what the message knows, if that extends our games by legal moves of seats other
// than that of `own_token`. Only News changes anything.
Result<Receipt> receive(Party& ours, std::string_view own_token, const Message& message,
                        Resources& resources);

}  // namespace chance::app
