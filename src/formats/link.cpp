// The payload of a link: who played what, and the moves that the seed does not give.
#include "formats/link.hpp"

#include <charconv>

#include "base/unicode.hpp"
#include "core/limits.hpp"
#include "formats/link_bytes.hpp"
#include "formats/link_phrases.hpp"

namespace chance {
namespace {

using link::append_number;
using link::append_phrase;
using link::ByteReader;

// The bits of the payload's first number.
constexpr std::size_t has_packed_seed = 1;
constexpr std::size_t has_spelled_seed = 2;
constexpr std::size_t lists_luck = 4;  // for real dice, and for luck that is not the seed's
constexpr std::size_t is_assisted = 8;
constexpr std::size_t is_seed_supplied = 16;
constexpr std::size_t has_challenge = 32;
constexpr std::size_t is_challenger_assisted = 64;
constexpr std::size_t lists_resigned = 128;
constexpr std::size_t has_challengers_game = 256;
// Never with lists_resigned, so the flags stay below a message's first number.
constexpr std::size_t has_challengers_seat = 512;
constexpr std::size_t all_flags = link::least_message_number - 1;

constexpr std::size_t packed_seed_bytes = Seed::Entropy().size();
constexpr std::size_t longest_list = 64;  // of options or players

// The 16 bytes of a fresh seed, which is their hexadecimal; empty for any other seed.
std::string pack(const Seed& seed) {
  const std::string& text = seed.text();
  if (text.size() != 2 * packed_seed_bytes) return {};
  Seed::Entropy entropy{};
  for (std::size_t i = 0; i < entropy.size(); ++i) {
    std::from_chars(&text[2 * i], &text[2 * i + 2], entropy[i], 16);
  }
  return Seed::from_entropy(entropy) == seed ? std::string(entropy.begin(), entropy.end()) : "";
}

void append_header(std::string& bytes, const Record& record, bool with_luck) {
  const std::string packed = record.seed ? pack(*record.seed) : "";
  const bool spelled = record.seed && packed.empty();
  append_number(
      bytes, (packed.empty() ? 0 : has_packed_seed) | (spelled ? has_spelled_seed : 0) |
                 (with_luck ? lists_luck : 0) | (record.assisted ? is_assisted : 0) |
                 (record.seed_supplied ? is_seed_supplied : 0) |
                 (record.resigned.empty() ? 0 : lists_resigned) |
                 (record.challenge ? has_challenge : 0) |
                 (record.challenge && !record.challenge->game.empty() ? has_challengers_game : 0) |
                 (record.challenge && record.challenge->seat > 0 ? has_challengers_seat : 0) |
                 (record.challenge && record.challenge->assisted ? is_challenger_assisted : 0));
  append_phrase(bytes, record.game, record.game);
  append_number(bytes, record.options.size());
  for (const Option& option : record.options) {
    append_phrase(bytes, option.name, record.game);
    append_phrase(bytes, option.value, record.game);
  }
  append_number(bytes, record.players.size());
  for (const Player& player : record.players) {
    append_phrase(bytes, player.name);
    append_phrase(bytes, player.bot);
  }
  bytes += packed;
  if (spelled) append_phrase(bytes, record.seed->text());
  if (record.challenge) {
    append_phrase(bytes, record.challenge->name);
    append_number(bytes, static_cast<std::size_t>(record.challenge->score));
    if (const std::string& game = record.challenge->game; !game.empty()) {
      append_number(bytes, game.size());
      bytes += game;
    }
    if (const int seat = record.challenge->seat; seat > 0) {
      append_number(bytes, static_cast<std::size_t>(seat));
    }
  }
  if (!record.resigned.empty()) link::append_seats(bytes, record.resigned);
}

void append_moves(std::string& bytes, const Match& match, bool with_luck) {
  const std::vector<std::string>& moves = match.record().moves;
  std::vector<std::string_view> listed;
  for (std::size_t i = 0; i < moves.size(); ++i) {
    if (with_luck || match.turns()[i].actor != Actor::Chance) listed.emplace_back(moves[i]);
  }
  append_number(bytes, moves.size());
  for (std::size_t next = 0; next < listed.size();) {
    const std::string_view move = listed[next++];
    append_phrase(bytes, move, match.record().game);
    const std::size_t first_repeat = next;
    while (next < listed.size() && listed[next] == move) ++next;
    if (next == first_repeat) continue;
    append_number(bytes, link::repeat_mark);
    append_number(bytes, next - first_repeat);
  }
}

std::string read_text(ByteReader& reader) { return link::read_phrase(reader, reader.number()); }

std::size_t read_at_most(ByteReader& reader, std::size_t most) {
  const std::size_t number = reader.number();
  if (number > most) reader.fail();
  return reader.failed() ? 0 : number;
}

std::string read_seed_text(ByteReader& reader, std::size_t flags) {
  if ((flags & has_packed_seed) == 0) return read_text(reader);
  const std::string_view bytes = reader.bytes(packed_seed_bytes);
  return to_hex(std::vector<std::uint8_t>(bytes.begin(), bytes.end()));
}

Result<Record> read_header(ByteReader& reader, std::size_t flags) {
  Record record{.game = read_text(reader),
                .assisted = (flags & is_assisted) != 0,
                .seed_supplied = (flags & is_seed_supplied) != 0};
  for (std::size_t left = read_at_most(reader, longest_list); left > 0; --left) {
    record.options.push_back({read_text(reader), read_text(reader)});
  }
  for (std::size_t left = read_at_most(reader, longest_list); left > 0; --left) {
    record.players.push_back({read_text(reader), read_text(reader)});
  }
  if ((flags & (has_packed_seed | has_spelled_seed)) != 0) {
    auto seed = Seed::parse(read_seed_text(reader, flags));
    if (!seed) return reader.failed() ? link::damaged() : seed.error();
    record.seed = *std::move(seed);
  }
  if ((flags & has_challenge) != 0) {
    record.challenge = {read_text(reader), static_cast<int>(read_at_most(reader, most_score)),
                        (flags & is_challenger_assisted) != 0};
    if ((flags & has_challengers_game) != 0) record.challenge->game = reader.bytes(reader.number());
    if ((flags & has_challengers_seat) != 0) {
      record.challenge->seat = static_cast<int>(read_at_most(reader, longest_list));
    }
    if (!check_name(record.challenge->name) || !is_valid_utf8(record.challenge->game))
      reader.fail();
  }
  if (reader.failed()) return link::damaged();
  return record;
}

// The moves that a payload lists, with repeats written out.
class ListedMoves {
 public:
  explicit ListedMoves(ByteReader& reader) : reader_(reader) {}

  const std::string& next() {
    if (repeats_ == 0) read_run();
    --repeats_;
    return move_;
  }

  bool used_up() const { return repeats_ == 0 && reader_.remaining() == 0; }

 private:
  void read_run() {
    const std::size_t number = reader_.number();
    repeats_ = number == link::repeat_mark ? reader_.number() : 1;
    if (repeats_ == 0) reader_.fail();
    if (number != link::repeat_mark) move_ = link::read_phrase(reader_, number);
  }

  ByteReader& reader_;
  std::string move_;
  std::size_t repeats_ = 0;
};

Status play_moves(ByteReader& reader, Match& match, bool with_luck) {
  const std::size_t count = reader.number();
  if (count > limits::record_moves) return record_has_too_many_moves();
  ListedMoves listed(reader);
  std::size_t record_bytes = 0;
  for (std::size_t index = 0; index < count; ++index) {
    const bool drawn = !with_luck && match.turn().actor == Actor::Chance;
    const std::string move = drawn ? "" : listed.next();
    if (reader.failed()) break;
    if (const Status played = drawn ? match.play_chance() : match.play(move); !played) {
      return link::illegal_move(index, move, played.error());
    }
    record_bytes += match.record().moves.back().size() + std::string_view(R"("",)").size();
    if (record_bytes > limits::record_bytes) return record_too_long();
  }
  if (reader.failed() || !listed.used_up()) return link::damaged();
  return {};
}

}  // namespace

std::string write_link_code(const Match& match) {
  const bool with_luck = match.verified() != true;
  std::string payload;
  append_header(payload, match.record(), with_luck);
  append_moves(payload, match, with_luck);
  return link::seal(payload);
}

Result<Match> read_link_code(std::string_view code, MatchOpener open) {
  const auto payload = link::unseal(code);
  if (!payload) return payload.error();
  ByteReader reader(*payload);
  const std::size_t flags = read_at_most(reader, all_flags);
  auto record = read_header(reader, flags);
  if (!record) return record.error();
  const auto resigned = (flags & lists_resigned) != 0 ? reader.seats() : std::vector<int>();
  auto match = open(*std::move(record));
  if (!match) return match;
  if (const Status played = play_moves(reader, *match, (flags & lists_luck) != 0); !played) {
    return played.error();
  }
  for (const int seat : resigned) {
    if (!match->resign(seat)) return link::damaged();
  }
  return match;
}

}  // namespace chance
