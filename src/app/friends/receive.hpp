// The one rule for taking in a friend's message, however it has come.
#pragma once

#include <cstdint>

#include "app/friends/message.hpp"
#include "play/resources.hpp"

namespace chance::app {

enum class Receipt : std::uint8_t {
  News,      // the party has grown
  Nothing,   // the message is old or repeated
  Unseated,  // the host has freed our seat, or given the last one to somebody else
  NotYet,    // the referee needs a resource that has not come: try again later
};

// A guest's seat can be freed until more turns than this have been begun.
inline constexpr int most_turns_to_free = 2;

// Adds to `ours` what the message knows. That may be moves of our own seat, made on another device.
// Only News changes anything.
Result<Receipt> receive(Party& ours, std::string_view own_token, const FriendMessage& message,
                        Resources& resources);

}  // namespace chance::app
