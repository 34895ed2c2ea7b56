// Seats, seeds and ids, as every device works them out.
#include "app/friends/party.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"

namespace chance::app {
namespace {

std::string derived_from(const std::string& key, std::string_view purpose, std::size_t bytes) {
  const Digest digest = sha256(concat(key, purpose));
  return to_hex(std::span(digest).first(bytes));
}

}  // namespace

std::string Party::id() const {
  constexpr std::size_t id_bytes = 12;
  return derived_from(key, "id", id_bytes);
}

std::string Party::record_id(int number) const { return concat(id(), '-', number); }

std::string_view party_id_of(std::string_view record_id) { return take_until(record_id, '-'); }

std::vector<Member> Party::table() const {
  std::vector<Member> seated = members;
  if (claim && size == 2 && members.size() == 1) seated.push_back(*claim);
  return seated;
}

bool Party::has_seated(std::string_view token) const {
  return std::ranges::count(members, token, &Member::token) > 0;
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

Party copy_of(const Party& party) {
  Party copy{party.key,  party.rules,   party.options, party.size,
             party.live, party.members, party.claim};
  for (const PartyGame& game : party.games) {
    copy.games.push_back({game.number, *Match::open(*party.rules, game.match.record())});
  }
  return copy;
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
