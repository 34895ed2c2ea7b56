// This device's place in a party, as it is stored beside the saved games.
#pragma once

#include <cstdint>
#include <string>

#include "app/friends/party.hpp"

namespace chance::app {

struct Membership {
  Party party = {};        // with our own moves only once they have gone
  std::string token = {};  // ours
  // The server that the player has agreed to use; empty for play by link.
  std::string relay = {};
  bool unsent = false;    // the others have not been told of something that this device did
  int filed = 0;          // the number of the last game that was seen to its end here
  std::int64_t time = 0;  // of the last change, in Unix seconds

  // Of one of the party's games, as it is saved here.
  Record own_record(const PartyGame& game) const;
  bool is_over() const { return !party.games.empty() && party.games.back().match.finished(); }
};

std::string write_membership(const Membership& membership);
Result<Membership> read_membership(const std::string& text);

}  // namespace chance::app
