// What a message does to a membership, beyond what receive() does to its party.
#pragma once

#include <cstdint>

#include "app/friends/membership.hpp"
#include "app/friends/receive.hpp"

namespace chance::app {

enum class Carrier : std::uint8_t { Link, Relay, Backup };

struct Hearing {
  Receipt receipt = Receipt::Nothing;
  bool changed = false;           // the membership has, and must be stored
  bool played_elsewhere = false;  // our own seat has moved on another device
  bool resignation = false;
  bool rematch = false;  // a friend has begun one
  // Whose turn was played in two ways, if one of the lines has now been set aside.
  std::string played_twice = {};
};

// `sent` is when the message was written, as nearly as that is known.
Result<Hearing> hear(Membership& ours, const FriendMessage& message, Carrier carrier,
                     std::int64_t sent, Resources& resources);

}  // namespace chance::app
