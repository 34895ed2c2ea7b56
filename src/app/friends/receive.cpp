// Joining what a message says to what this device knows.
#include "app/friends/receive.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "games/registry.hpp"

namespace chance::app {
namespace {

template <class List>
bool one_begins_the_other(const List& first, const List& second) {
  const auto [left, right] = std::ranges::mismatch(first, second);
  return left == first.end() || right == second.end();
}

// It works on a copy, so that a refusal halfway changes nothing.
class Reception {
 public:
  Reception(const Party& ours, std::string_view own_token, Resources& resources)
      : party_(copy_of(ours)), own_token_(own_token), resources_(resources) {}

  Result<Receipt> take(const Party& theirs) {
    if (const Status seated = take_members(theirs); !seated) return seated.error();
    if (party_.claim && std::ssize(party_.members) == party_.size) return Receipt::Unseated;
    if (const Status claimed = take_claim(theirs); !claimed) {
      // Its games, if it has any, are those of a table that we are not at.
      if (!grown_) return claimed.error();
      return Receipt::News;
    }
    if (party_.is_full() && party_.games.empty()) party_.begin_game();
    for (const PartyGame& game : theirs.games) {
      if (const Status taken = take_game(game); !taken) return taken.error();
      if (lacks_resource_) return Receipt::NotYet;
    }
    return grown_ ? Receipt::News : Receipt::Nothing;
  }

  Party& party() { return party_; }

 private:
  Status take_members(const Party& theirs) {
    const bool more = theirs.members.size() > party_.members.size();
    if (!one_begins_the_other(party_.members, theirs.members) ||
        (more && party_.is_host(own_token_))) {
      return refuse("This link has other people at the table than your game has.");
    }
    if (!more) return {};
    party_.members = theirs.members;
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

  Status take_claim(const Party& theirs) {
    const std::optional<Member>& claim = theirs.claim;
    if (!claim || claim->token == own_token_ || party_.has_seated(claim->token)) return {};
    const std::string name = printable(claim->name);
    if (std::ssize(party_.members) == party_.size) {
      return refuse(name, " has asked for a seat, but the table is full.");
    }
    if (!party_.is_host(own_token_)) {
      return refuse(name, " has asked for a seat, which only ",
                    printable(party_.members.front().name), " can give. Pass the link on to them.");
    }
    party_.members.push_back(*claim);
    grown_ = true;
    return {};
  }

  Status take_game(const PartyGame& theirs) {
    if (party_.games.empty()) return refuse("This link has a game at a table that is not full.");
    if (theirs.number < party_.games.front().number) return {};
    if (const PartyGame& latest = party_.games.back(); theirs.number > latest.number) {
      if (theirs.number > latest.number + 1 || !latest.match.finished()) {
        return refuse("This link is for a rematch, but your game is not over.");
      }
      party_.begin_game();
      grown_ = true;
    }
    const int own_seat = party_.seat_of(own_token_, theirs.number).value_or(0);
    return extend(party_.find(theirs.number)->match, theirs.match, own_seat);
  }

  Status extend(Match& ours, const Match& theirs, int own_seat) {
    const Record& sent = theirs.record();
    Record record = ours.record();
    if (sent.players != record.players || !one_begins_the_other(record.moves, sent.moves)) {
      return refuse("This link changes moves that have already been made.");
    }
    const bool retired = record.has_resigned(own_seat);
    if (sent.has_resigned(own_seat) && !retired) return refuse("This link resigns for you.");
    const auto is_known = [&](int seat) { return record.has_resigned(seat); };
    if (sent.moves.size() <= record.moves.size() && std::ranges::all_of(sent.resigned, is_known)) {
      return {};
    }

    // Resignations come last, since a move may have crossed one on the way.
    std::vector<int> resigned = std::exchange(record.resigned, {});
    resigned.insert(resigned.end(), sent.resigned.begin(), sent.resigned.end());
    Match match = *Match::open(ours.rules(), std::move(record));
    for (std::size_t index = match.turns().size(); index < sent.moves.size(); ++index) {
      const Turn turn = match.turn();
      if (turn.seat == own_seat && !retired && (turn.actor == Actor::Player || turn.on_request)) {
        return refuse("This link makes a move for you, which only this device may do.");
      }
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
    SeedStream unused(*match.record().seed, "referee");
    const auto verdict = game.choose(match.position(), "", resources_, unused);
    lacks_resource_ = lacks_resource_ || !verdict;
    if (!verdict || *verdict == move) return {};
    return refuse("This link has the verdict ", in_quotes(move), " where the referee here says ",
                  in_quotes(*verdict), ".");
  }

  Party party_;
  std::string_view own_token_;
  Resources& resources_;
  bool grown_ = false;
  bool lacks_resource_ = false;
};

}  // namespace

Result<Receipt> receive(Party& ours, std::string_view own_token, const Message& message,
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
