// This device's place in a party. It is the one owner of a game with friends: the session that is
// on screen is derived from it, and nothing else is stored until the game is over.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "app/friends/bells.hpp"
#include "app/friends/party.hpp"
#include "formats/json.hpp"

namespace chance::app {

// What is known of how a friend can be reached.
struct Peer {
  std::string token;
  bool listens = false;    // to the relay
  std::int64_t as_of = 0;  // the progress_of() the message that showed it
};

struct Membership {
  Party party = {};        // with our own moves only once they have gone
  std::string token = {};  // ours
  // The server that the player has agreed to use; empty for play by link.
  std::string relay = {};
  bool unsent = false;    // someone has not been told of something that this device did
  int filed = 0;          // the number of the last game that needs no session here any more
  std::int64_t time = 0;  // of the last change, in Unix seconds

  std::vector<std::string> turn = {};  // our moves that have not gone, and so can be undone
  std::string draft = {};              // the session's
  std::vector<Peer> peers = {};
  std::int64_t heard = 0;  // when a friend last had news; 0 if that is not known
  bool unseen = false;     // an ending or a resignation has come, and has not been on screen
  std::vector<std::string> set_aside = {};  // the moves that lost to another device's
  Bells bells = {};
  std::string rematch_from = {};  // the name of who has offered one that has not been on screen

  int seat_in(const PartyGame& game) const { return party.seat_of(token, game.number).value_or(0); }
  bool is_over() const { return !party.games.empty() && party.games.back().match.finished(); }
  // Over, or going on without us.
  bool is_out() const;
  bool is_own_turn() const;
  // Whether the table has gone on from that game to another.
  bool has_rematch_of(std::string_view game_id) const {
    return !party.games.empty() && party.games.back().match.record().id != game_id;
  }
  bool is_offered_rematch() const { return !rematch_from.empty() && !is_out(); }

  // The party as it will be when `turn` has gone.
  Party with_turn() const;
  bool has_whole_turn() const;
  // Makes `turn` part of the party, even if it is half of one. Returns whether there was any.
  bool commit_turn();

  // Whether the relay is enough to reach all who are still playing.
  bool all_listen() const;
  // Ignores what is older than it knows. Returns whether the friend has changed carriers.
  bool note_peer(const Peer& seen);
};

Json membership_to_json(const Membership& membership);
Result<Membership> membership_from_json(const Json& json);
std::string write_membership(const Membership& membership);
Result<Membership> read_membership(const std::string& text);

}  // namespace chance::app
