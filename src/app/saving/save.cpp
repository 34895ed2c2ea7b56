// Reading and writing saved games.
#include "app/saving/save.hpp"

#include <nlohmann/json.hpp>
#include <utility>

#include "base/message.hpp"
#include "formats/json_fields.hpp"
#include "formats/record_json.hpp"
#include "games/registry.hpp"

namespace chance::app {
namespace {

SaveNotes read_notes(JsonFields& record) {
  const Json* json = record.member("save", JsonKind::Object);
  if (json == nullptr) return {};
  JsonFields fields(*json, tr("The save"));
  constexpr std::int64_t most_writes = std::int64_t{1} << 50;
  SaveNotes notes{fields.integer("revision", 0, most_writes),
                  fields.integer("time", 0, latest_time), fields.text("draft"),
                  fields.flag("in_history"), fields.integer("first_ended", 0, latest_time)};
  record.check(fields.status());
  return notes;
}

}  // namespace

std::string write_save(const Record& record, const SaveNotes& notes) {
  Json save = Json::object();
  save["revision"] = notes.writes;
  save["time"] = notes.time;
  save["draft"] = notes.draft;
  if (notes.in_history) save["in_history"] = true;
  if (notes.first_ended != 0) save["first_ended"] = notes.first_ended;
  Json json = record_to_json(record);
  json["save"] = std::move(save);
  return write_json(json);
}

Result<Save> read_save(const Json& json) {
  auto record = record_from_json(json);
  if (!record) return record.error();
  JsonFields fields(json, tr("The record"));
  SaveNotes notes = read_notes(fields);
  if (!fields.status()) return fields.status().error();

  auto match = open_record(*std::move(record));
  if (!match) return match.error();
  if (const Status playable = check_playable(*match); !playable) return playable.error();
  return Save{*std::move(match), std::move(notes)};
}

Result<Save> read_save(const std::string& bytes) {
  const auto json = read_json(bytes);
  if (!json) return json.error();
  return read_save(*json);
}

Status check_playable(const Match& match) {
  const GameInfo& game = match.rules().info;
  if (game.endless) {
    return refuse("{game} belongs to the table, which starts fresh and keeps no games.",
                  game.title);
  }
  if (!match.finished() && !match.record().seed && !game.takes_real_dice) {
    return refuse("{game} cannot be continued without a seed.", game.title);
  }
  return {};
}

std::string derived_id(const Record& record) {
  const Digest digest = sha256(write_json(record_to_json(record)));
  return to_hex(std::span(digest).first(Seed::Entropy().size()));
}

Save forked(Save save) {
  Record record = save.match.record();
  // These are no part of the id, since the same game may arrive once with them and once without.
  Record bare = record;
  bare.ended = bare.revised = 0;
  bare.imported = false;
  record.id = derived_id(bare);
  return {*open_record(std::move(record)), std::move(save.notes)};
}

}  // namespace chance::app
