// Some friends, each on a device of their own, and the games that they play together. Every device
// keeps a Party and sends the whole of it, so a lost, late or repeated message does no harm.
//
// Any two copies of a party make one, whichever way round they meet. The host alone gives and frees
// seats. The moves of a game are one line that each player extends in turn; if a seat has been
// played on two devices, outranks() says which line stands. Anyone may resign at any time.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/match.hpp"

namespace chance::app {

struct Member {
  static constexpr std::size_t token_bytes = 4;

  std::string token;  // random, so that two of one name are told apart
  std::string name;

  bool operator==(const Member&) const = default;
};

struct PartyGame {
  int number = 1;            // a rematch has the next
  Match match;               // as every device has it, so with no seat of its own
  std::int64_t started = 0;  // on this device, in Unix seconds
};

struct Party {
  static constexpr std::size_t key_bytes = 16;

  std::string key = {};  // the secret from which its id, its luck and its relay's key are derived
  const Rules* rules = nullptr;
  std::vector<Option> options = {};
  int size = 2;
  bool live = false;                    // whoever wrote this copy listens to a relay
  std::vector<Member> members = {};     // whom the host has seated, beginning with the host
  std::optional<Member> claim = {};     // someone who has asked for a seat
  std::vector<PartyGame> games = {};    // the latest two; none until the table is full
  std::vector<std::string> freed = {};  // the tokens of guests whose seats the host has taken back

  // It gives away nothing of the key.
  std::string id() const;
  std::string record_id(int number) const;

  // The members. At a table for two a claim counts, so that a guest can play at once.
  std::vector<Member> table() const;
  bool is_full() const { return std::ssize(table()) == size; }
  bool has_seated(std::string_view token) const;
  bool has_freed(std::string_view token) const;
  bool is_host(std::string_view token) const { return members.front().token == token; }
  // The guests go first, and each rematch moves everyone up a seat.
  std::optional<int> seat_of(std::string_view token, int number) const;
  // Takes a guest from the table, and with them the game that had begun.
  void free_seat(const std::string& token);

  // With nothing played, not even the luck that opens it. The table must be full.
  Result<Match> empty_game(int number) const;
  // Adds the first game or a rematch.
  void begin_game();
  const PartyGame* find(int number) const;
  PartyGame* find(int number);

  // Whether everyone is known to have reached the latest game. Until then a message also carries
  // the one before, and there can be no further rematch.
  bool all_have_arrived() const;
  std::span<const PartyGame> games_to_send() const;
};

// Whoever gets messages with all of these has the party, even if no one message had them all.
std::vector<std::string> facts_of(const Party& party);

// Grows as the party fills and plays.
std::int64_t progress_of(const Party& party);

// The id of the party that a record's id belongs to.
std::string_view party_id_of(std::string_view record_id);
// Whether an id is shaped like that of a party or of one of its games.
bool is_party_id(std::string_view id);

// The seat that this seat's player had in their party's first game, by which they keep their
// colour. In any other game it is the same seat.
int original_seat(const Record& record, int seat);

// Whether a player chooses the move, or asks for it.
inline bool is_deed(Turn turn) { return turn.actor == Actor::Player || turn.on_request; }

// Counts each time that another player begins to move.
int turns_begun(const Match& match);

// How many moves two lines have in common, and whether each then goes a way of its own.
std::size_t moves_shared(const Match& a, const Match& b);
bool have_parted(const Match& a, const Match& b);

// One order of all the lines of a game, in which each follows its own beginning. So every device
// settles on the same: the finished one, or else the one on which more turns have been built.
bool outranks(const Match& line, const Match& other);

// Whether the seat has chosen a move or resigned.
bool has_taken_part(const Match& match, int seat);

// Makes the moves that every device would: luck that nobody asks for, and the first legal move of
// each turn of those who have resigned from a game that goes on.
void play_forced_moves(Match& match);

}  // namespace chance::app
