// Seats, seeds and ids, as every device works them out.
#include "app/friends/party.hpp"

#include <algorithm>
#include <limits>
#include <tuple>
#include <utility>

#include "base/message.hpp"
#include "base/text.hpp"
#include "core/limits.hpp"

namespace chance::app {
namespace {

constexpr std::size_t party_id_bytes = 12;

std::string derived_from(const std::string& key, std::string_view purpose, std::size_t bytes) {
  const Digest digest = sha256(concat(key, purpose));
  return to_hex(std::span(digest).first(bytes));
}

auto rank_of_line(const Match& match) {
  const Turn next = match.position().turn();
  int last_seat = next.seat;
  for (const Turn turn : match.turns()) last_seat = is_deed(turn) ? turn.seat : last_seat;
  return std::tuple(next.actor == Actor::Nobody, turns_begun(match),
                    is_deed(next) && next.seat != last_seat, match.record().moves);
}

}  // namespace

std::string Party::id() const { return derived_from(key, "id", party_id_bytes); }

std::string Party::record_id(int number) const { return concat(id(), '-', number); }

std::string_view party_id_of(std::string_view record_id) { return take_until(record_id, '-'); }

bool is_party_id(std::string_view id) {
  const std::string_view digits = party_id_of(id);
  return digits.size() == 2 * party_id_bytes &&
         digits.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

int original_seat(const Record& record, int seat) {
  std::string_view rest = record.id;
  if (!is_party_id(take_until(rest, '-'))) return seat;
  const int number = parse_between(rest, 1, std::numeric_limits<int>::max()).value_or(1);
  const auto seats = static_cast<int>(record.players.size());
  return (seat + (number - 1) % seats) % seats;
}

std::vector<Member> Party::table() const {
  std::vector<Member> seated = members;
  if (claim && size == 2 && members.size() == 1) seated.push_back(*claim);
  return seated;
}

bool Party::has_seated(std::string_view token) const {
  return std::ranges::count(members, token, &Member::token) > 0;
}

bool Party::has_freed(std::string_view token) const { return std::ranges::count(freed, token) > 0; }

void Party::free_seat(const std::string& token) {
  freed.push_back(token);
  std::erase_if(members, [&](const Member& member) { return member.token == token; });
  if (claim && claim->token == token) claim.reset();
  if (!is_full()) games.clear();
}

std::optional<int> Party::seat_of(std::string_view token, int number) const {
  for (int index = 0; const Member& member : table()) {
    if (member.token == token) return (index + size - number % size) % size;
    ++index;
  }
  return std::nullopt;
}

Result<Match> Party::empty_game(int number) const {
  Record record{.game = std::string(rules->info.id),
                .options = options,
                .seed = *Seed::parse(derived_from(key, concat("seed", number), key_bytes)),
                .id = record_id(number)};
  const std::vector<Member> seated = table();
  for (int seat = 0; seat < size; ++seat) {
    record.players.push_back({seated[static_cast<std::size_t>((seat + number) % size)].name});
  }
  return Match::open(*rules, std::move(record));
}

void Party::begin_game() {
  const int number = games.empty() ? 1 : games.back().number + 1;
  if (games.size() == 2) games.erase(games.begin());
  games.push_back({number, *empty_game(number)});
  play_forced_moves(games.back().match);
}

const PartyGame* Party::find(int number) const {
  const auto found = std::ranges::find(games, number, &PartyGame::number);
  return found == games.end() ? nullptr : &*found;
}

PartyGame* Party::find(int number) {
  const auto found = std::ranges::find(games, number, &PartyGame::number);
  return found == games.end() ? nullptr : &*found;
}

bool Party::all_have_arrived() const {
  if (games.empty() || std::ssize(members) < size) return false;
  for (int seat = 0; games.back().number > 1 && seat < size; ++seat) {
    if (!has_taken_part(games.back().match, seat)) return false;
  }
  return true;
}

std::span<const PartyGame> Party::games_to_send() const {
  return std::span(games).last(all_have_arrived() ? 1 : games.size());
}

// The invitation itself tells of the host.
std::vector<std::string> facts_of(const Party& party) {
  std::vector<std::string> facts;
  for (const Member& guest : std::span(party.members).subspan(1)) {
    facts.push_back(concat("member ", facts.size(), guest.token));
  }
  if (party.claim) facts.push_back("claim " + party.claim->token);
  for (const std::string& token : party.freed) facts.push_back("freed " + token);
  for (const PartyGame& game : party.games_to_send()) {
    const Record& record = game.match.record();
    facts.push_back(
        english("{game} moves {digest}", game.number, to_hex(sha256(join(record.moves, "\n")))));
    for (const int seat : record.resigned)
      facts.push_back(english("{game} resigned {seat}", game.number, seat));
  }
  return facts;
}

std::int64_t progress_of(const Party& party) {
  if (party.games.empty()) return std::ssize(party.members);
  const PartyGame& game = party.games.back();
  return game.number * std::int64_t{limits::record_moves} + std::ssize(game.match.turns());
}

int turns_begun(const Match& match) {
  int turns = 0;
  for (int seat = -1; const Turn turn : match.turns()) {
    if (is_deed(turn) && std::exchange(seat, turn.seat) != turn.seat) ++turns;
  }
  return turns;
}

std::size_t moves_shared(const Match& a, const Match& b) {
  const std::vector<std::string>& moves = a.record().moves;
  return static_cast<std::size_t>(std::ranges::mismatch(moves, b.record().moves).in1 -
                                  moves.begin());
}

bool have_parted(const Match& a, const Match& b) {
  return moves_shared(a, b) < std::min(a.turns().size(), b.turns().size());
}

bool outranks(const Match& line, const Match& other) {
  return rank_of_line(line) > rank_of_line(other);
}

bool has_taken_part(const Match& match, int seat) {
  return match.record().has_resigned(seat) ||
         std::ranges::count(match.turns(), Turn::player(seat)) > 0;
}

void play_forced_moves(Match& match) {
  match.play_automatic_chance();
  while (!match.finished() && match.record().has_resigned(match.turn().seat)) {
    const bool luck = match.turn().actor == Actor::Chance;
    if (!(luck ? match.play_chance() : match.play(match.position().legal_moves().front()))) return;
    match.play_automatic_chance();
  }
}

}  // namespace chance::app
