// A membership as JSON, with its party in a message's code.
#include "app/friends/membership.hpp"

#include <limits>
#include <nlohmann/json.hpp>
#include <utility>

#include "app/friends/message.hpp"
#include "formats/json_fields.hpp"

namespace chance::app {
namespace {

constexpr std::string_view membership_format = "game-of-chance-party";

}  // namespace

Record Membership::own_record(const PartyGame& game) const {
  Record record = game.match.record();
  record.own_seat = party.seat_of(token, game.number);
  return record;
}

std::string write_membership(const Membership& membership) {
  const Party& party = membership.party;
  Json json = start_document(membership_format);
  json["party"] = write_message(party, membership.token, party.games);
  json["relay"] = membership.relay;
  json["unsent"] = membership.unsent;
  json["filed"] = membership.filed;
  json["time"] = membership.time;
  return write_json(json);
}

Result<Membership> read_membership(const std::string& text) {
  const auto json = read_json(text);
  if (!json) return json.error();
  JsonFields fields(*json, "The party");
  fields.expect_format(membership_format);
  fields.require("party");
  auto message = read_message(fields.text("party"));
  Membership membership{
      .relay = fields.text("relay"),
      .unsent = fields.flag("unsent"),
      .filed = static_cast<int>(fields.integer("filed", 0, std::numeric_limits<int>::max())),
      .time = fields.integer("time", 0, latest_time)};
  if (!fields.status()) return fields.status().error();
  if (!message) return message.error();
  membership.party = std::move(message->party);
  membership.token = std::move(message->sender);
  return membership;
}

}  // namespace chance::app
