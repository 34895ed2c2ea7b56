// Reading and writing the settings.
#include "app/settings/settings_json.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/message.hpp"
#include "base/text.hpp"
#include "formats/json_fields.hpp"
#include "formats/record_json.hpp"
#include "games/dice/expression.hpp"
#include "games/registry.hpp"

namespace chance::app {
namespace {

Speed read_speed(JsonFields& fields) {
  const std::string name = fields.text("speed");
  for (std::size_t speed = 0; speed < speed_names.size(); ++speed) {
    if (speed_names[speed] == name) return static_cast<Speed>(speed);
  }
  if (!name.empty()) fields.check(refuse("{text} is not a speed.", in_quotes(name)));
  return Speed::Normal;
}

Theme read_theme(JsonFields& fields) {
  const std::string id = fields.text("theme");
  for (std::size_t theme = 0; theme < theme_ids.size(); ++theme) {
    if (theme_ids[theme] == id) return static_cast<Theme>(theme);
  }
  if (!id.empty()) fields.check(refuse("{text} is not a theme.", in_quotes(id)));
  return Theme::Felt;
}

int read_text_size(JsonFields& fields) {
  const auto size =
      static_cast<int>(fields.integer("text_size", text_sizes.front(), text_sizes.back()));
  return std::max(size, text_sizes.front());
}

Status read_lineup(const Json& json, Settings& settings) {
  JsonFields fields(json, tr("A line-up"));
  const Lineup lineup{fields.text("game"), read_players(fields), read_options(fields),
                      fields.flag("real_dice")};
  if (!fields.status()) return fields.status();
  // A later release may have more games, and their line-ups do no harm.
  const auto rules = find_game(lineup.game);
  if (!rules) return {};
  const auto setup = make_setup((*rules)->info, {lineup.game, lineup.options, lineup.players});
  if (!setup) return setup.error();
  if (lineup.real_dice && !(*rules)->info.takes_real_dice) {
    return refuse("{game} is not played with real dice.", (*rules)->info.title);
  }
  settings.remember(lineup);
  return {};
}

Status read_daily(const Json& json, Settings& settings) {
  JsonFields fields(json, tr("A daily game"));
  const DailyAttempt attempt{fields.text("daily_date"), fields.text("daily_id")};
  fields.check(check_id(attempt.id));
  if (!attempt.date.empty()) settings.remember(attempt);
  return fields.status();
}

Status read_puzzle(const Json& json, Settings& settings) {
  JsonFields fields(json, tr("A puzzle"));
  settings.puzzles.push_back(
      {fields.text("position"),
       static_cast<int>(fields.integer("misses", 0, PuzzleProgress::most_misses)),
       fields.integer("solved", 0, latest_time), fields.integer("put_off", 0, latest_time)});
  if (settings.puzzles.size() > Settings::most_puzzles)
    settings.puzzles.erase(settings.puzzles.begin());
  return fields.status();
}

// One of two namesakes at a table has a number after a name that may be as long as any.
Status check_linked_name(std::string_view name) {
  const std::size_t space = name.rfind(' ');
  const bool numbered = space != name.npos && parse_between(name.substr(space + 1), 1, 99);
  return numbered && check_name(name.substr(0, space)) ? Status() : check_name(name);
}

Status read_name_link(const Json& json, Identities& identities) {
  JsonFields fields(json, tr("A link between names"));
  const NameLink link{fields.text("name"), fields.text("person"), fields.text("game"),
                      fields.flag("holds", true), fields.integer("time", 0, latest_time)};
  fields.check(check_linked_name(link.name));
  fields.check(check_linked_name(link.person));
  fields.check(check_id(link.game));
  identities.remember(link);
  return fields.status();
}

Identities read_identities(JsonFields& fields) {
  Identities identities;
  if (fields.member("you", JsonKind::Text) != nullptr) identities.you = fields.text("you");
  if (identities.you && !identities.you->empty()) fields.check(check_linked_name(*identities.you));
  const std::span<const Json> links = fields.list("name_links", JsonKind::Object);
  if (links.size() > Identities::most_links) {
    fields.check(
        Error{tr_n("There may be at most {count} link between names.",
                   "There may be at most {count} links between names.", Identities::most_links)});
    return identities;
  }
  for (const Json& link : links) fields.check(read_name_link(link, identities));
  return identities;
}

}  // namespace

Json settings_to_json(const Settings& settings) {
  Json json = start_document(settings_format);
  if (!settings.language.empty()) json["language"] = settings.language;
  if (settings.theme != Theme::Felt)
    json["theme"] = theme_ids[static_cast<std::size_t>(settings.theme)];
  if (settings.text_size != text_sizes.front()) json["text_size"] = settings.text_size;
  json["speed"] = speed_names[static_cast<std::size_t>(settings.speed)];
  for (const Switch& each : switches) json[std::string(each.key)] = settings.*each.member;
  Json lineups = Json::array();
  for (const Lineup& lineup : settings.lineups) {
    lineups.push_back(Json{{"game", lineup.game},
                           {"players", players_to_json(lineup.players)},
                           {"options", options_to_json(lineup.options)},
                           {"real_dice", lineup.real_dice}});
  }
  json["lineups"] = std::move(lineups);
  for (const DailyAttempt& attempt : settings.dailies) {
    Json& place =
        &attempt == &settings.dailies.back() ? json : json["earlier_dailies"].emplace_back();
    place["daily_date"] = attempt.date;
    place["daily_id"] = attempt.id;
  }
  if (!settings.name.empty()) json["name"] = settings.name;
  for (const auto& [position, misses, solved, put_off] : settings.puzzles) {
    json["puzzles"].push_back(
        Json{{"position", position}, {"misses", misses}, {"solved", solved}, {"put_off", put_off}});
  }
  for (const std::string& set : settings.recent_dice) json["recent_dice"].push_back(set);
  if (settings.identities.you) json["you"] = *settings.identities.you;
  for (const auto& [name, person, game, holds, time] : settings.identities.links) {
    json["name_links"].push_back(
        Json{{"name", name}, {"person", person}, {"game", game}, {"holds", holds}, {"time", time}});
  }
  return json;
}

Result<Settings> settings_from_json(const Json& json) {
  JsonFields fields(json, tr("The settings file"));
  fields.expect_format(settings_format);
  Settings settings;
  settings.language = fields.text("language");
  settings.theme = read_theme(fields);
  settings.text_size = read_text_size(fields);
  settings.speed = read_speed(fields);
  for (const Switch& each : switches) settings.*each.member = fields.flag(each.key);
  for (const Json& lineup : fields.list("lineups", JsonKind::Object)) {
    fields.check(read_lineup(lineup, settings));
  }
  for (const Json& daily : fields.list("earlier_dailies", JsonKind::Object)) {
    fields.check(read_daily(daily, settings));
  }
  fields.check(read_daily(json, settings));
  settings.name = fields.text("name");
  if (!settings.name.empty()) fields.check(check_name(settings.name));
  for (const Json& puzzle : fields.list("puzzles", JsonKind::Object)) {
    fields.check(read_puzzle(puzzle, settings));
  }
  // The table reads a set when it is chosen, and then names any mistake in it.
  for (const Json& set : fields.list("recent_dice", JsonKind::Text)) {
    const auto& text = set.get_ref<const std::string&>();
    const bool writable = text.find_first_not_of("0123456789dkhl%!>=+-") == text.npos;
    if (writable && !text.empty() && text.size() <= dice::most_characters)
      settings.add_older_dice(text);
  }
  settings.identities = read_identities(fields);
  if (!fields.status()) return fields.status().error();
  return settings;
}

}  // namespace chance::app
