// A membership's own turn and its friends, and a membership as JSON.
#include "app/friends/membership.hpp"

#include <algorithm>
#include <limits>
#include <nlohmann/json.hpp>
#include <utility>

#include "app/friends/message.hpp"
#include "base/message.hpp"
#include "formats/json_fields.hpp"

namespace chance::app {
namespace {

constexpr std::string_view membership_format = "game-of-chance-party";

Status play_turn(Party& party, std::span<const std::string> turn) {
  if (turn.empty()) return {};
  if (party.games.empty()) return refuse("The party has a turn but no game.");
  Match& match = party.games.back().match;
  for (const std::string& move : turn) {
    if (Status played = match.play(move); !played) return played;
  }
  if (match.verified() != true) return refuse("The party's turn has luck that is not its seed's.");
  return {};
}

std::vector<std::string> texts_in(JsonFields& fields, std::string_view name) {
  std::vector<std::string> texts;
  for (const Json& text : fields.list(name, JsonKind::Text))
    texts.push_back(text.get<std::string>());
  return texts;
}

void read_peers(JsonFields& fields, Membership& ours) {
  for (const Json& json : fields.list("peers", JsonKind::Object)) {
    JsonFields peer(json, "A friend");
    for (const Member& member : ours.party.table()) {
      if (in_hex(member.token) != peer.text("token")) continue;
      ours.note_peer({member.token, peer.flag("listens"), peer.integer("as_of", 0, latest_time)});
    }
    fields.check(peer.status());
  }
}

}  // namespace

bool Membership::is_out() const {
  return is_over() || (!party.games.empty() &&
                       party.games.back().match.record().has_resigned(seat_in(party.games.back())));
}

bool Membership::is_own_turn() const {
  return !party.games.empty() && !is_out() && !has_whole_turn() &&
         party.games.back().match.turn().seat == seat_in(party.games.back());
}

Party Membership::with_turn() const {
  Party whole = party;
  expect_ok(play_turn(whole, turn));
  return whole;
}

bool Membership::has_whole_turn() const {
  if (turn.empty()) return false;
  const Party whole = with_turn();
  const PartyGame& game = whole.games.back();
  const Turn next = game.match.turn();
  return game.match.finished() || (is_deed(next) && next.seat != seat_in(game));
}

bool Membership::commit_turn() {
  if (turn.empty()) return false;
  expect_ok(play_turn(party, std::exchange(turn, {})));
  play_forced_moves(party.games.back().match);
  unsent = true;
  return true;
}

bool Membership::all_listen() const {
  return std::ranges::all_of(party.table(), [this](const Member& member) {
    const auto peer = std::ranges::find(peers, member.token, &Peer::token);
    if (member.token == token || (peer != peers.end() && peer->listens)) return true;
    if (party.games.empty() || is_over()) return false;
    const PartyGame& game = party.games.back();
    return game.match.record().has_resigned(party.seat_of(member.token, game.number).value_or(0));
  });
}

// In a tie the link wins: a needless link costs a tap, and a missing one holds up the game.
bool Membership::note_peer(const Peer& seen) {
  const auto found = std::ranges::find(peers, seen.token, &Peer::token);
  Peer& known = found != peers.end() ? *found : peers.emplace_back(Peer{seen.token});
  if (seen.as_of < known.as_of || (seen.as_of == known.as_of && seen.listens)) return false;
  return std::exchange(known, seen).listens != seen.listens;
}

Json membership_to_json(const Membership& membership) {
  const Party& party = membership.party;
  Json json = start_document(membership_format);
  json["party"] = write_message(party, membership.token, party.games);
  json["relay"] = membership.relay;
  json["unsent"] = membership.unsent;
  json["filed"] = membership.filed;
  json["time"] = membership.time;
  json["turn"] = membership.turn;
  json["draft"] = membership.draft;
  json["heard"] = membership.heard;
  json["unseen"] = membership.unseen;
  json["bells"] = membership.bells.text();
  json["rematch_from"] = membership.rematch_from;
  json["set_aside"] = membership.set_aside;
  for (const PartyGame& game : party.games) json["started"].push_back(game.started);
  for (const Peer& peer : membership.peers) {
    Json& entry = json["peers"].emplace_back();
    entry["token"] = in_hex(peer.token);
    entry["listens"] = peer.listens;
    entry["as_of"] = peer.as_of;
  }
  return json;
}

Result<Membership> membership_from_json(const Json& json) {
  JsonFields fields(json, tr("The party"));
  fields.expect_format(membership_format);
  fields.require("party");
  auto message = read_message(fields.text("party"));
  if (!fields.status()) return fields.status().error();
  if (!message) return message.error();
  Membership ours{
      .party = std::move(message->party),
      .token = std::move(message->sender),
      .relay = fields.text("relay"),
      .unsent = fields.flag("unsent"),
      .filed = static_cast<int>(fields.integer("filed", 0, std::numeric_limits<int>::max())),
      .time = fields.integer("time", 0, latest_time),
      .turn = texts_in(fields, "turn"),
      .draft = fields.text("draft"),
      .heard = fields.integer("heard", 0, latest_time),
      .unseen = fields.flag("unseen"),
      .set_aside = texts_in(fields, "set_aside"),
      .bells = Bells::read(fields.text("bells")),
      .rematch_from = fields.text("rematch_from")};
  const std::span<const Json> started = fields.list("started", JsonKind::Number);
  for (std::size_t i = 0; i < std::min(started.size(), ours.party.games.size()); ++i) {
    ours.party.games[i].started =
        std::clamp<std::int64_t>(whole_number(started[i]).value_or(0), 0, latest_time);
  }
  read_peers(fields, ours);
  Party trial = ours.party;
  fields.check(play_turn(trial, ours.turn));
  if (!fields.status()) return fields.status().error();
  return ours;
}

std::string write_membership(const Membership& membership) {
  return write_json(membership_to_json(membership));
}

Result<Membership> read_membership(const std::string& text) {
  const auto json = read_json(text);
  if (!json) return json.error();
  return membership_from_json(*json);
}

}  // namespace chance::app
