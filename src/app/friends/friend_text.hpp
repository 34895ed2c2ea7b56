// What a player is told about a party.
#pragma once

#include <string>
#include <string_view>

#include "app/friends/hearing.hpp"
#include "app/friends/live_line.hpp"

namespace chance::app {

// "Ann, Ben and Cy", without whoever has this token.
std::string names_at(const Party& party, std::string_view except_token = {});

// "Yahtzee: 1 of 3 seated", and once it is full, "Yahtzee with Ben and Cy".
std::string describe_party(const Membership& ours);

// Empty if there is none.
std::string describe_trouble(LiveLine::Trouble trouble, std::string_view server);
// For a link that is the player's own, old or repeated.
std::string describe_no_news(const Membership& ours, const FriendMessage& message);
// "Ben wants a rematch."; empty if nobody does, or once it has been opened.
std::string describe_offer(const Membership& ours);
// For a party that has grown while the player was elsewhere; empty if nothing calls for them.
std::string describe_news(const Membership& ours);
std::string describe_lost_seat(const Party& theirs, std::string_view own_token);
// What a message has done that the player did not ask for; empty if nothing.
std::string describe_surprise(const Membership& ours, const Hearing& hearing);
// "Last heard from Ben 2 days ago."; empty if that is not known.
std::string describe_last_heard(const Membership& ours, std::int64_t now);

}  // namespace chance::app
