// Writing and reading a message's payload.
#include "app/friends/message.hpp"

#include <algorithm>
#include <utility>

#include "base/message.hpp"
#include "base/text.hpp"
#include "core/display_names.hpp"
#include "core/limits.hpp"
#include "formats/link_phrases.hpp"
#include "games/registry.hpp"

namespace chance::app {
namespace {

using link::append_number;
using link::append_phrase;
using link::ByteReader;

// It opens the payload. No link to a lone game begins with so large a number.
constexpr std::size_t first_message_version = link::least_message_number;
constexpr std::size_t most_rematches = 1'000'000;
constexpr std::size_t most_freed = 1000;
constexpr std::size_t most_options = 32;

// One number holds these flags and, above them, the errand.
constexpr std::size_t live_flag = 1;
constexpr std::size_t freed_flag = 2;
constexpr std::size_t errand_unit = 4;
constexpr std::size_t errands = 3;

void append_member(std::string& bytes, const Member& member) {
  bytes += member.token;
  append_phrase(bytes, member.name);
}

void append_game(std::string& bytes, const Match& match) {
  const std::vector<std::string>& moves = match.record().moves;
  append_number(bytes, moves.size());
  for (std::size_t i = 0; i < moves.size(); ++i) {
    if (match.turns()[i].actor != Actor::Chance)
      append_phrase(bytes, moves[i], match.record().game);
  }
  link::append_seats(bytes, match.record().resigned);
}

class MessageReader {
 public:
  explicit MessageReader(std::string_view payload) : bytes_(payload) {}

  Result<FriendMessage> read() {
    if (const Status terms = read_terms(); !terms) return terms.error();
    read_people();
    const std::string sender(bytes_.bytes(Member::token_bytes));
    const int count = between(party_.is_full() ? 1 : 0, party_.is_full() ? 2 : 0);
    const int first = count > 0 ? between(1, most_rematches) : 1;
    if (bytes_.failed() || !knows(sender)) return link::damaged();
    // A rematch needs a table that the host has settled.
    if (party_.claim && first + count > 2) return link::damaged();
    for (int number = first; number < first + count; ++number) {
      if (const Status game = read_game(number); !game) return game.error();
    }
    if (bytes_.failed() || bytes_.remaining() > 0) return link::damaged();
    return FriendMessage{std::move(party_), sender, static_cast<Errand>(flags_ / errand_unit)};
  }

 private:
  std::string text() { return link::read_phrase(bytes_, bytes_.number()); }

  int between(std::size_t least, std::size_t most) {
    const std::size_t number = bytes_.number();
    if (number < least || number > most) bytes_.fail();
    return static_cast<int>(bytes_.failed() ? least : number);
  }

  bool knows(std::string_view token) const {
    return party_.has_seated(token) || (party_.claim && party_.claim->token == token);
  }

  Status read_terms() {
    const std::size_t version = bytes_.number();
    if (version < first_message_version)
      return refuse("This link is not from a game with friends.");
    if (version > first_message_version) {
      return refuse(
          "This link is from a newer release. Load the page again, or update the program.");
    }
    party_.key = bytes_.bytes(Party::key_bytes);
    const std::string game = text();
    for (int left = between(0, most_options); left > 0; --left) {
      party_.options.push_back({text(), text()});
    }
    if (bytes_.failed()) return link::damaged();
    const auto rules = find_game(game);
    if (!rules || !(*rules)->info.with_friends) {
      return refuse("This release cannot play {id} with friends.", in_quotes(game));
    }
    party_.rules = *rules;
    const GameInfo& info = party_.rules->info;
    party_.size = between(2, static_cast<std::size_t>(info.most_players));
    flags_ = static_cast<std::size_t>(between(0, errands * errand_unit - 1));
    party_.live = (flags_ & live_flag) != 0;
    return check_options(info);
  }

  Status check_options(const GameInfo& info) const {
    const std::vector<Player> players(static_cast<std::size_t>(party_.size), Player{seat_name(0)});
    const auto setup = make_setup(info, {std::string(info.id), party_.options, players});
    if (!setup) return setup.error();
    for (const OptionInfo& option : info.options) {
      if (option.for_real_dice && setup->option(option.name) != option.usual()) {
        return refuse("A game with friends cannot be played with real dice.");
      }
    }
    return {};
  }

  Member read_member() {
    Member member{std::string(bytes_.bytes(Member::token_bytes)), text()};
    if (!check_name(member.name) || knows(member.token)) bytes_.fail();
    return member;
  }

  void read_people() {
    const auto size = static_cast<std::size_t>(party_.size);
    for (int left = between(1, size); left > 0; --left) party_.members.push_back(read_member());
    if (between(0, party_.members.size() < size ? 1 : 0) == 1) party_.claim = read_member();
    for (int left = (flags_ & freed_flag) != 0 ? between(1, most_freed) : 0; left > 0; --left) {
      const std::string token(bytes_.bytes(Member::token_bytes));
      if (knows(token) || party_.has_freed(token)) bytes_.fail();
      party_.freed.push_back(token);
    }
  }

  Status read_game(int number) {
    auto match = party_.empty_game(number);
    if (!match) return match.error();
    const std::size_t count = bytes_.number();
    if (count > limits::message_moves) {
      return Error{tr_n("A game with friends may have at most {count} move.",
                        "A game with friends may have at most {count} moves.",
                        limits::message_moves)};
    }
    for (std::size_t index = 0; index < count; ++index) {
      const bool drawn = match->turn().actor == Actor::Chance;
      const std::string move = drawn ? "" : text();
      if (bytes_.failed()) return link::damaged();
      if (const Status played = drawn ? match->play_chance() : match->play(move); !played) {
        return link::illegal_move(index, move, played.error());
      }
    }
    for (const int seat : bytes_.seats()) {
      if (!match->resign(seat)) return link::damaged();
    }
    party_.games.push_back({number, *std::move(match)});
    return {};
  }

  ByteReader bytes_;
  Party party_;
  std::size_t flags_ = 0;
};

}  // namespace

std::string write_message(const Party& party, std::string_view sender,
                          std::span<const PartyGame> games, Errand errand) {
  std::string bytes;
  append_number(bytes, first_message_version);
  bytes += party.key;
  const std::string_view id = party.rules->info.id;
  append_phrase(bytes, id, id);
  append_number(bytes, party.options.size());
  for (const Option& option : party.options) {
    append_phrase(bytes, option.name, id);
    append_phrase(bytes, option.value, id);
  }
  append_number(bytes, static_cast<std::size_t>(party.size));
  append_number(bytes, (party.live ? live_flag : 0) + (party.freed.empty() ? 0 : freed_flag) +
                           static_cast<std::size_t>(errand) * errand_unit);
  append_number(bytes, party.members.size());
  for (const Member& member : party.members) append_member(bytes, member);
  append_number(bytes, party.claim ? 1 : 0);
  if (party.claim) append_member(bytes, *party.claim);
  if (!party.freed.empty()) append_number(bytes, party.freed.size());
  bytes += join(party.freed, "");
  bytes += sender;
  append_number(bytes, games.size());
  if (!games.empty()) append_number(bytes, static_cast<std::size_t>(games.front().number));
  for (const PartyGame& game : games) append_game(bytes, game.match);
  return link::seal(bytes);
}

Result<FriendMessage> read_message(std::string_view code) {
  if (code.size() > limits::message_characters) {
    return Error{tr_n("A friend’s link may have at most {count} character.",
                      "A friend’s link may have at most {count} characters.",
                      limits::message_characters)};
  }
  const auto payload = link::unseal(code);
  if (!payload) return payload.error();
  return MessageReader(*payload).read();
}

}  // namespace chance::app
