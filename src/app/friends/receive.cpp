// Joining what a message says to what this device knows.
#include "app/friends/receive.hpp"

#include <algorithm>
#include <utility>

#include "base/message.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "games/registry.hpp"

namespace chance::app {
namespace {

// Of two lists that the host has made on two devices, the greater stands.
std::pair<std::size_t, std::string> rank_of_list(const std::vector<Member>& members) {
  std::string tokens;
  for (const Member& member : members) tokens += member.token;
  return {members.size(), tokens};
}

Error other_people() {
  return refuse("This link has other people at the table than your game has.");
}

// It works on a copy, so that a refusal halfway changes nothing.
class Reception {
 public:
  Reception(Party ours, std::string_view own_token, Resources& resources)
      : party_(std::move(ours)), own_token_(own_token), resources_(resources) {}

  Result<Receipt> take(const Party& theirs) {
    if (theirs.members.front() != party_.members.front()) return other_people();
    if (const Status freed = take_freed(theirs); !freed) return freed.error();
    if (party_.has_freed(own_token_)) return Receipt::Unseated;
    if (const Status seated = take_members(theirs); !seated) return seated.error();
    if (party_.claim && std::ssize(party_.members) == party_.size) return Receipt::Unseated;
    if (const Status claimed = take_claim(theirs); !claimed) {
      // Its games, if it has any, are those of a table that we are not at.
      if (!grown_) return claimed.error();
      return Receipt::News;
    }
    if (party_.is_full() && party_.games.empty()) party_.begin_game();
    for (const PartyGame& game : theirs.games) {
      if (theirs.table() != party_.table()) break;
      if (const Status taken = take_game(game, &game == theirs.games.data()); !taken)
        return taken.error();
      if (lacks_resource_) return Receipt::NotYet;
    }
    return grown_ ? Receipt::News : Receipt::Nothing;
  }

  Party& party() { return party_; }

 private:
  Status take_freed(const Party& theirs) {
    for (const std::string& token : theirs.freed) {
      if (party_.has_freed(token)) continue;
      // A guest's turn may cross it on the way. More means a host's device that is far behind.
      if (party_.seat_of(token, 1) && !party_.games.empty()) {
        const PartyGame& game = party_.games.back();
        if (game.number > 1 || turns_begun(game.match) > most_turns_to_free + 1) {
          return other_people();
        }
      }
      party_.free_seat(token);
      grown_ = true;
    }
    return {};
  }

  Status take_members(const Party& theirs) {
    std::vector<Member> listed = theirs.members;
    std::erase_if(listed, [&](const Member& member) { return party_.has_freed(member.token); });
    const bool settled = std::ssize(party_.members) == party_.size;
    if (settled && std::ssize(listed) == party_.size && listed != party_.members) {
      return take_order(theirs);
    }
    if (rank_of_list(listed) <= rank_of_list(party_.members)) return {};
    const auto own = std::ranges::find(party_.members, own_token_, &Member::token);
    if (own != party_.members.end()) party_.claim = *own;
    party_.members = std::move(listed);
    if (party_.has_seated(own_token_)) {
      // The names are in the record, so a game begun under another one would not be the same game.
      if (party_.claim && std::ranges::count(party_.members, *party_.claim) == 0) {
        return refuse("This link gives your seat another name.");
      }
      party_.claim.reset();
    }
    grown_ = true;
    return {};
  }

  // The host's devices have seated the same people in two orders. The game that is further stands.
  Status take_order(const Party& theirs) {
    if (!std::ranges::is_permutation(theirs.members, party_.members)) return other_people();
    if (std::pair(progress_of(theirs), rank_of_list(theirs.members)) <
        std::pair(progress_of(party_), rank_of_list(party_.members))) {
      return {};
    }
    party_.members = theirs.members;
    party_.games.clear();
    grown_ = true;
    return {};
  }

  Status take_claim(const Party& theirs) {
    const std::optional<Member>& claim = theirs.claim;
    if (!claim || claim->token == own_token_ || party_.has_seated(claim->token) ||
        party_.has_freed(claim->token)) {
      return {};
    }
    const std::string name = printable(claim->name);
    if (std::ssize(party_.members) == party_.size) {
      return refuse("{name} has asked for a seat, but the table is full.", name);
    }
    if (!party_.is_host(own_token_)) {
      return refuse(
          "{name} has asked for a seat, which only {host} can give. Pass the link on to them.",
          name, printable(party_.members.front().name));
    }
    party_.members.push_back(*claim);
    grown_ = true;
    return {};
  }

  Status take_game(const PartyGame& theirs, bool is_their_first) {
    if (theirs.number < party_.games.front().number) return {};
    if (const PartyGame& latest = party_.games.back(); theirs.number > latest.number) {
      if (theirs.number == latest.number + 1 && latest.match.finished()) {
        party_.begin_game();
      } else if (is_their_first && !party_.claim) {
        // Our game was played out on another device.
        party_.games.clear();
        party_.games.push_back({theirs.number, *party_.empty_game(theirs.number)});
      } else {
        return refuse("This link is for a rematch, but your game is not over.");
      }
      grown_ = true;
    }
    return take_line(party_.find(theirs.number)->match, theirs.match);
  }

  Status take_line(Match& ours, const Match& theirs) {
    const Record& sent = theirs.record();
    const bool theirs_stands = outranks(theirs, ours);
    const auto is_known = [&](int seat) { return ours.record().has_resigned(seat); };
    if (!theirs_stands && std::ranges::all_of(sent.resigned, is_known)) return {};
    Record record = ours.record();
    if (theirs_stands) record.moves.resize(moves_shared(ours, theirs));

    // Resignations come last, since a move may have crossed one on the way.
    std::vector<int> resigned = std::exchange(record.resigned, {});
    resigned.insert(resigned.end(), sent.resigned.begin(), sent.resigned.end());
    Match match = record == ours.record() ? ours : *Match::open(ours.rules(), std::move(record));
    for (std::size_t index = match.turns().size(); theirs_stands && index < sent.moves.size();
         ++index) {
      if (Status allowed = check_referee(match, sent.moves[index]); !allowed) return allowed;
      expect_ok(match.play(sent.moves[index]));
    }
    for (const int seat : resigned) expect_ok(match.resign(seat));
    play_forced_moves(match);
    ours = std::move(match);
    grown_ = true;
    return {};
  }

  // The rules take a referee's word for it, so this device asks its own.
  Status check_referee(const Match& match, const std::string& move) {
    const GameEntry& game = entry_of(match.rules());
    if (match.turn().actor == Actor::Player) {
      return game.check_move(match.position(), move, resources_);
    }
    if (match.turn().actor != Actor::Referee) return {};
    const auto verdict = game.verdict(match.position(), resources_);
    lacks_resource_ = lacks_resource_ || !verdict;
    if (!verdict || *verdict == move) return {};
    return refuse("This link has the verdict {theirs} where the referee here says {ours}.",
                  in_quotes(move), in_quotes(*verdict));
  }

  Party party_;
  std::string_view own_token_;
  Resources& resources_;
  bool grown_ = false;
  bool lacks_resource_ = false;
};

}  // namespace

Result<Receipt> receive(Party& ours, std::string_view own_token, const FriendMessage& message,
                        Resources& resources) {
  const Party& theirs = message.party;
  if (theirs.key != ours.key || theirs.rules != ours.rules || theirs.options != ours.options ||
      theirs.size != ours.size) {
    return refuse("This link is from another game.");
  }
  Reception reception(ours, own_token, resources);
  auto receipt = reception.take(theirs);
  if (receipt && *receipt == Receipt::News) ours = std::move(reception.party());
  return receipt;
}

}  // namespace chance::app
