// Reading and writing records.
#include "formats/record_json.hpp"

#include <nlohmann/json.hpp>

#include "base/message.hpp"
#include "base/text.hpp"
#include "core/limits.hpp"
#include "formats/json_fields.hpp"

namespace chance {
namespace {

// A value such as "3" or "21" is just as clear without its quotes.
std::string read_word(JsonFields& fields, const Json& object, std::string_view name) {
  const Json* const value = find_member(object, name);
  const auto number = value != nullptr ? whole_number(*value) : std::nullopt;
  return number ? concat(*number) : fields.text(name);
}

std::optional<Seed> read_seed(JsonFields& record) {
  if (record.member("seed", JsonKind::Text) == nullptr) return std::nullopt;
  auto seed = Seed::parse(record.text("seed"));
  if (seed) return *std::move(seed);
  record.check(seed.error());
  return std::nullopt;
}

std::optional<Challenge> read_challenge(JsonFields& record) {
  const Json* json = record.member("challenge", JsonKind::Object);
  if (json == nullptr) return std::nullopt;
  JsonFields fields(*json, tr("The challenge"));
  fields.require("name");
  fields.require("score");
  Challenge challenge{fields.text("name"), static_cast<int>(fields.integer("score", 0, most_score)),
                      fields.flag("assisted"), fields.text("game")};
  if (const auto seat = fields.integer("seat", 1, most_score); seat > 0) {
    challenge.seat = static_cast<int>(seat - 1);  // whether the game has it is checked on opening
  }
  fields.check(check_name(challenge.name));
  record.check(fields.status());
  return challenge;
}

std::vector<std::string> read_moves(JsonFields& record, std::string_view member) {
  const std::span<const Json> listed = record.list(member, JsonKind::Text);
  std::vector<std::string> moves;
  moves.reserve(listed.size());
  for (const Json& move : listed) moves.push_back(move.get<std::string>());
  return moves;
}

// Seats are written from 1.
void read_friends(JsonFields& fields, Record& record) {
  const auto seats = std::ssize(record.players);
  if (const auto seat = fields.integer("own_seat", 1, seats); seat > 0) {
    record.own_seat = static_cast<int>(seat - 1);
  }
  for (const Json& item : fields.list("resigned", JsonKind::Number)) {
    const std::int64_t seat = whole_number(item).value_or(0);
    if (seat < 1 || seat > seats) return fields.check(refuse("Only a player can have resigned."));
    record.resigned.push_back(static_cast<int>(seat - 1));
  }
}

void write_friends(const Record& record, Json& json) {
  if (record.own_seat) json["own_seat"] = *record.own_seat + 1;
  for (const int seat : record.resigned) json["resigned"].push_back(seat + 1);
}

Json challenge_to_json(const Challenge& challenge) {
  Json json = Json::object();
  json["name"] = challenge.name;
  json["score"] = challenge.score;
  if (challenge.assisted) json["assisted"] = true;
  if (!challenge.game.empty()) json["game"] = challenge.game;
  if (challenge.seat > 0) json["seat"] = challenge.seat + 1;
  return json;
}

}  // namespace

Json options_to_json(const std::vector<Option>& options) {
  Json json = Json::object();
  for (const Option& option : options) json[option.name] = option.value;
  return json;
}

Json players_to_json(const std::vector<Player>& players) {
  Json json = Json::array();
  for (const Player& player : players) {
    Json item = Json::object();
    item["name"] = player.name;
    if (!player.is_person()) item["bot"] = player.bot;
    json.push_back(std::move(item));
  }
  return json;
}

std::vector<Option> read_options(JsonFields& owner) {
  const Json* json = owner.member("options", JsonKind::Object);
  if (json == nullptr) return {};
  JsonFields fields(*json, tr("The option list"));
  std::vector<Option> options;
  for (const auto& member : json->items()) {
    options.push_back({member.key(), read_word(fields, *json, member.key())});
  }
  owner.check(fields.status());
  return options;
}

std::vector<Player> read_players(JsonFields& owner) {
  std::vector<Player> players;
  for (const Json& json : owner.list("players", JsonKind::Object)) {
    const std::string what = tr("Player {number}", players.size() + 1);
    JsonFields fields(json, what);
    fields.require("name");
    players.push_back({fields.text("name"), ascii_lower(fields.text("bot"))});
    fields.check(check_name(players.back().name));
    owner.check(fields.status());
  }
  return players;
}

Json record_to_json(const Record& record) {
  Json json = start_document(record_format);
  json["game"] = record.game;
  if (!record.id.empty()) json["id"] = record.id;
  if (record.started != 0) json["started"] = record.started;
  if (record.ended != 0) json["ended"] = record.ended;
  if (record.revised != 0) json["revised"] = record.revised;
  json["options"] = options_to_json(record.options);
  json["players"] = players_to_json(record.players);
  json["seed"] = record.seed ? Json(record.seed->text()) : Json();
  if (record.seed_supplied) json["seed_supplied"] = true;
  if (record.assisted) json["assisted"] = true;
  if (record.daily) json["daily"] = true;
  if (record.practice) json["practice"] = true;
  if (record.imported) json["imported"] = true;
  if (record.challenge) json["challenge"] = challenge_to_json(*record.challenge);
  write_friends(record, json);
  json["moves"] = record.moves;
  if (!record.taken_back.empty()) json["taken_back"] = record.taken_back;
  return json;
}

Result<Record> record_from_json(const Json& json) {
  JsonFields fields(json, tr("The record"));
  fields.expect_format(record_format);
  for (const char* name : {"game", "players", "moves"}) fields.require(name);

  Record record{ascii_lower(read_word(fields, json, "game")), read_options(fields),
                read_players(fields), read_seed(fields)};
  record.moves = read_moves(fields, "moves");
  record.taken_back = read_moves(fields, "taken_back");
  record.id = fields.text("id");
  fields.check(check_id(record.id));
  record.started = fields.integer("started", 0, latest_time);
  record.ended = fields.integer("ended", 0, latest_time);
  record.revised = fields.integer("revised", 0, latest_time);
  record.assisted = fields.flag("assisted");
  record.seed_supplied = fields.flag("seed_supplied");
  record.daily = fields.flag("daily");
  record.practice = fields.flag("practice");
  record.imported = fields.flag("imported");
  record.challenge = read_challenge(fields);
  read_friends(fields, record);
  if (!fields.status()) return fields.status().error();
  return record;
}

std::string write_record(const Record& record) { return record_text(record_to_json(record)); }

std::string record_text(const Json& json) {
  // A record near the limit must not pass it by its layout.
  std::string text = write_json(json, JsonStyle::Indented) + '\n';
  return text.size() <= limits::record_bytes ? std::move(text) : write_json(json);
}

Result<Record> read_record(std::string_view bytes) {
  if (bytes.size() > limits::record_bytes) return record_too_long();
  const auto json = read_json(bytes);
  if (!json) return json.error();
  return record_from_json(*json);
}

}  // namespace chance
