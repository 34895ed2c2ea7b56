// Checking a file, then storing what is new in it.
#include "app/saving/importer.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "app/ports/files.hpp"
#include "app/settings/settings_json.hpp"
#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "base/text_encoding.hpp"
#include "formats/json_fields.hpp"
#include "formats/json_split.hpp"
#include "games/registry.hpp"

namespace chance::app {
namespace {

constexpr std::size_t bytes_per_step = 48 << 10;

// Gives a record from elsewhere the id, the date and the mark that the history needs.
Match completed(Match match, std::int64_t now, bool is_own) {
  const bool undated = match.finished() && match.record().ended == 0;
  if (!match.record().id.empty() && !undated && is_own) return match;
  Record record = match.record();
  if (record.id.empty()) {
    record.id = derived_id(record);
    record.seed_supplied = record.seed.has_value();  // whoever made it may have chosen the seed
  }
  if (undated) record.ended = record.started != 0 ? record.started : now;
  if (!is_own) record.imported = true;
  return *open_record(std::move(record));
}

bool has_format(const Json& json, std::string_view format) {
  const Json* const found = find_member(json, "format");
  return found != nullptr && *found == format;
}

}  // namespace

bool Importer::step() {
  if (!busy() || phase_ == Phase::Waiting) return false;
  Status status;
  if (phase_ == Phase::Idle) {
    phase_ = Phase::Checking;
    history_.load();
    status = open_file(std::move(files_.front()));
    files_.erase(files_.begin());
  } else if (!history_.loaded()) {
    return false;
  } else if (work_.checked < work_.games.size()) {
    status = check_some();
  } else {
    store();
  }
  if (!status) {
    notices_.warn(tr("Nothing was imported. {reason}", status.error().message));
    phase_ = Phase::Idle;
    work_ = {};
  }
  return true;
}

double Importer::progress() const {
  return static_cast<double>(work_.checked) /
         static_cast<double>(std::max<std::size_t>(work_.games.size(), 1));
}

std::string Importer::settings_question() const {
  return offered_ ? join(settings_.get().describe_choices(*offered_), " ") : "";
}

void Importer::answer_settings(bool take) {
  const std::optional<Settings> offered = std::exchange(offered_, std::nullopt);
  if (!take || !offered) return;
  settings_.change([&](Settings& settings) { settings.take_choices(*offered); });
  if (settings_.outcome() == Written::Done) notices_.tell(tr("Settings restored."));
}

Status Importer::open_file(std::string bytes) {
  if (bytes.size() > limits::backup_bytes) return file_too_large(limits::backup_bytes);
  auto text = decode_text(std::move(bytes));
  if (!text) return text.error();
  work_.text = *std::move(text);

  SplitJson split = split_json(work_.text, "games", most_games_in_backup);
  if (split.items.size() > most_games_in_backup) {
    return Error{tr_n("A backup may hold at most {count} game.",
                      "A backup may hold at most {count} games.", most_games_in_backup)};
  }
  const bool has_games = !split.items.empty();
  if (!has_games && work_.text.size() > limits::record_bytes) return record_too_long();
  const auto json = parse_json(split.rest, {.bytes = limits::backup_bytes});
  if (!json) return json.error();

  if (has_format(*json, settings_format)) {
    auto settings = settings_from_json(*json);
    if (!settings) return settings.error();
    work_.settings = *std::move(settings);
    return {};
  }
  work_.is_backup = has_format(*json, backup_format);
  work_.games =
      work_.is_backup ? std::move(split.items) : std::vector<std::string_view>{work_.text};
  return work_.is_backup ? open_backup(*json) : Status();
}

Status Importer::open_backup(const Json& json) {
  JsonFields fields(json, tr("The backup"));
  fields.expect_format(backup_format);
  fields.require("games");
  if (!fields.list("games", JsonKind::Object).empty()) {
    fields.check(refuse("The backup's \"games\" must be written without escapes."));
  }
  if (const Json* const member = fields.member("settings", JsonKind::Object)) {
    auto settings = settings_from_json(*member);
    fields.check(settings ? Status() : settings.error());
    if (settings) work_.settings = *std::move(settings);
  }
  for (const Json& member : fields.list("friends", JsonKind::Object)) {
    auto party = membership_from_json(member);
    if (!party)
      return refuse("A game with friends in the backup has a fault. {reason}",
                    party.error().message);
    work_.parties_in_play += party->is_out() ? 0 : 1;
    work_.parties.push_back(*std::move(party));
  }
  return fields.status();
}

Status Importer::check_some() {
  for (std::size_t bytes = 0; bytes < bytes_per_step && work_.checked < work_.games.size();) {
    const std::string_view game = work_.games[work_.checked++];
    bytes += game.size();
    Status checked = check_game(game);
    if (work_.unfinished_count > most_unfinished_in_backup) {
      return Error{tr_n("A backup may hold at most {count} unfinished game.",
                        "A backup may hold at most {count} unfinished games.",
                        most_unfinished_in_backup)};
    }
    if (checked) continue;
    if (!work_.is_backup) return checked;
    return refuse("Game {number} of the backup has a fault. {reason}", work_.checked,
                  checked.error().message);
  }
  compare_with_history();
  return {};
}

Status Importer::check_game(std::string_view text) {
  if (text.size() > limits::record_bytes) return record_too_long();
  const auto json = parse_json(text);
  if (!json) return json.error();
  auto save = read_save(*json);
  if (!save) return save.error();

  // Records are what players pass around; a backup or a save comes from their own storage.
  const bool is_own = work_.is_backup || json->contains("save");
  save->match = completed(std::move(save->match), platform_.clock.unix_time(), is_own);
  work_.unfinished_count += save->match.finished() ? 0 : 1;
  work_.unsorted.push_back(*std::move(save));
  return {};
}

void Importer::compare_with_history() {
  std::vector<std::string> known;
  for (const Save& save : work_.unsorted) {
    const std::string& id = save.match.record().id;
    if (history_.find(id) != nullptr) known.push_back(id);
  }
  if (known.empty()) return sort_games({});
  phase_ = Phase::Waiting;
  history_.read_records(known, [this](const std::vector<Record>& finished_here) {
    phase_ = Phase::Checking;
    sort_games(finished_here);
  });
}

void Importer::sort_games(std::span<const Record> finished_here) {
  for (Save& save : std::exchange(work_.unsorted, {})) {
    const std::string id = save.match.record().id;
    const auto ours = std::ranges::find(finished_here, id, &Record::id);
    const GameSession* const saved = saves_.find(id);
    // A game whose ending is undone is both saved and in the history, and each meets its like.
    const bool meets_save =
        saved != nullptr &&
        (ours == finished_here.end() || saved->match().finished() || !save.match.finished());
    if (meets_save) {
      work_.saves.push_back(std::move(save));
    } else if (ours != finished_here.end()) {
      meet_history(std::move(save), *ours);
    } else {
      add_new(std::move(save));
    }
  }
}

void Importer::meet_history(Save save, const Record& ours) {
  const auto finished = open_record(ours);
  auto both = finished ? merged(*finished, save.match) : std::nullopt;
  if (!both) return add_new(forked(std::move(save)));
  if (!both->finished()) {
    work_.saves.push_back({*std::move(both), std::move(save.notes)});
  } else if (both->record() != finished->record()) {
    using Verb = HistoryChange::Verb;
    const bool same_moves = both->record().moves == finished->record().moves;
    work_.finished.push_back(HistoryChange::of(same_moves ? Verb::Amend : Verb::Put, *both));
  }
}

void Importer::add_new(Save save) {
  if (save.match.finished() && saves_.find(save.match.record().id) == nullptr) {
    work_.finished.push_back(HistoryChange::of(HistoryChange::Verb::AddIfAbsent, save.match));
  } else {
    work_.saves.push_back(std::move(save));
  }
}

void Importer::store() {
  phase_ = Phase::Waiting;
  work_.text = {};
  if (work_.settings) {
    settings_.change([&](Settings& settings) { settings.add_progress(*work_.settings); });
  }
  for (Membership& party : std::exchange(work_.parties, {})) {
    const bool in_play = !party.is_out();
    work_.added += friends_.restore(std::move(party)) && in_play ? 1 : 0;
  }
  for (Save& save : std::exchange(work_.saves, {})) {
    SavedGames::Adoption adoption = saves_.adopt(std::move(save));
    work_.added += adoption.changed ? 1 : 0;
    work_.saved_ids.push_back(std::move(adoption.id));
  }
  // Now rather than with the frame, since the report depends on it.
  saves_.save();
  for (const HistoryChange& game : work_.finished) work_.summaries.push_back(game.summary);
  history_.change(std::exchange(work_.finished, {}), [this](Written outcome, std::size_t added) {
    work_.added += static_cast<std::int64_t>(added);
    const bool asks_nothing =
        !work_.settings || settings_.get().describe_choices(*work_.settings).empty();
    if (!asks_nothing) offered_ = work_.settings;
    if (const std::string failure = failure_text(outcome); !failure.empty()) {
      notices_.alert(failure);
    } else if (asks_nothing || !work_.games.empty() || work_.parties_in_play > 0) {
      notices_.tell(success_text());
    }
    if (work_.added > 0) platform_.storage.ask_to_persist();
    saves_.discard_overtaken();
    phase_ = Phase::Idle;
    work_ = {};
  });
}

std::string Importer::failure_text(Written history_outcome) const {
  std::int64_t lost = 0;
  Written cause = work_.settings ? settings_.outcome() : Written::Done;
  const bool settings_lost = cause != Written::Done;
  const auto count = [&](Written outcome) {
    if (outcome == Written::Done) return;
    ++lost;
    cause = outcome;
  };
  for (const std::string& id : work_.saved_ids) count(saves_.outcome_of(id));
  if (history_outcome != Written::Done) {
    for (const Summary& game : work_.summaries) {
      const Summary* const stored = history_.find(game.id);
      if (stored == nullptr || stored->seats != game.seats) count(history_outcome);
    }
  }
  if (cause == Written::Done) return {};

  const auto games = std::ssize(work_.games);
  std::vector<std::string> sentences = {cause == Written::Full ? tr("Storage is full.")
                                                               : tr("Storage is blocked.")};
  if (lost > 0 && lost < games) {
    sentences.push_back(tr_n("Only {stored} of {count} game could be stored.",
                             "Only {stored} of {count} games could be stored.", games,
                             grouped(games - lost)));
  } else if (lost > 0) {
    sentences.push_back(
        tr_n("The game was not stored.", "None of the {count} games was stored.", games));
  }
  if (settings_lost) sentences.emplace_back(tr("The settings were not stored."));
  sentences.emplace_back(tr("Keep the file."));
  return join(sentences, " ");
}

std::string Importer::success_text() const {
  const auto games = std::ssize(work_.games) + work_.parties_in_play;
  if (games == 0) {
    return work_.is_backup ? tr("The backup holds no games.")
                           : tr("You have these settings already.");
  }
  std::string text = tr_n("Imported {count} game.", "Imported {count} games.", work_.added);
  if (const std::int64_t known = games - work_.added; known > 0) {
    text += ' ' + tr_n("{count} was here already.", "{count} were here already.", known);
  }
  return text;
}

}  // namespace chance::app
