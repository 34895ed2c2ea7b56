// Gathering the games of a backup, a few at a time.
#include "app/saving/exporter.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "app/ports/files.hpp"
#include "app/saving/importer.hpp"
#include "app/settings/settings_json.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "formats/json_fields.hpp"

namespace chance::app {
namespace {

constexpr std::size_t games_per_read = 32;
constexpr std::string_view closing = "\n]}\n";

// Holds the time of this device's latest backup, or that the player has been reminded since.
constexpr const char* backup_key = "backup.txt";
constexpr const char* reminded = "reminded";
constexpr int games_worth_a_reminder = 25;
constexpr std::int64_t recent_seconds = std::int64_t{30} * 24 * 60 * 60;

}  // namespace

void Exporter::start(const Settings& settings, std::size_t part_bytes) {
  if (busy()) return;
  phase_ = Phase::Loading;
  work_ = {};
  work_.part_bytes = part_bytes;
  Json json = start_document(backup_format);
  json["settings"] = settings_to_json(settings);
  for (const Membership* ours : friends_.all()) {
    json["friends"].push_back(membership_to_json(*ours));
    work_.games += ours->is_out() ? 0 : 1;
  }
  // The games are stored as JSON already, so they are put in as text, in place of the last brace.
  work_.opening = write_json(json);
  work_.opening.pop_back();
  work_.opening += R"(,"games":[)";
  history_.load();
}

bool Exporter::step() {
  if (phase_ != Phase::Loading || history_.busy()) return false;
  phase_ = Phase::Reading;
  const auto saves = saves_.backup();
  for (const auto& [id, text] : saves) add_game(text, most_unfinished_in_backup);
  for (const Summary* summary : history_.games()) {
    // A game that was finished and then undone is in both places, and both are wanted.
    const GameSession* const session = saves_.find(summary->id);
    const auto same = [summary](const auto& save) { return save.first == summary->id; };
    if (session != nullptr && session->match().finished() &&
        std::any_of(saves.begin(), saves.end(), same)) {
      continue;
    }
    work_.unread_ids.push_back(summary->id);
  }
  work_.total = work_.unread_ids.size();
  read_more();
  return true;
}

bool Exporter::remind() {
  const auto games = history_.games();
  if (std::ssize(games) < games_worth_a_reminder || notices_.current() != nullptr) return false;
  Store& store = platform_.storage.store();
  const std::optional<std::string> noted = store.read(backup_key);
  if (!noted || noted == reminded) return false;

  const std::int64_t last = parse_integer(*noted).value_or(0);
  const auto since = std::ranges::count_if(games, [&](auto* game) { return game->ended > last; });
  const bool recent = last > platform_.clock.unix_time() - recent_seconds;
  if (recent || since < games_worth_a_reminder) return false;
  if (store.write({backup_key, reminded, noted}) != Written::Done) return false;
  notices_.warn(tr_n("You have {count} game here and no recent backup. Export one in Settings.",
                     "You have {count} games here and no recent backup. Export one in Settings.",
                     games.size()));
  return true;
}

double Exporter::progress() const {
  if (work_.total == 0) return 0;
  return 1 - static_cast<double>(work_.unread_ids.size()) / static_cast<double>(work_.total);
}

void Exporter::read_more() {
  std::vector<std::string> keys;
  for (; !work_.unread_ids.empty() && keys.size() < games_per_read; work_.unread_ids.pop_back()) {
    keys.push_back(record_key(work_.unread_ids.back()));
  }
  if (keys.empty()) return conclude();
  platform_.storage.archive().read(keys, [this, keys](const Archive::Values& texts) {
    for (std::size_t i = 0; i < keys.size(); ++i) {
      // One damaged game would have the whole backup refused on the day that it is needed.
      const auto match = texts ? open_stored(keys[i], (*texts)[i]) : Error{};
      if (match) {
        add_game(HistoryChange::of(HistoryChange::Verb::Put, *match).record, most_games_in_backup);
      } else {
        ++work_.unreadable;
      }
    }
    read_more();
  });
}

void Exporter::add_game(std::string_view text, std::size_t most_in_part) {
  constexpr std::string_view separator = ",\n";
  const std::size_t grown = work_.part.size() + separator.size() + text.size() + closing.size();
  const bool full = grown > work_.part_bytes || work_.games_in_part == most_in_part;
  if (full && !work_.part.empty()) save_part(false);
  work_.part += work_.part.empty() ? work_.opening + '\n' : std::string(separator);
  work_.part += text;
  ++work_.games;
  ++work_.games_in_part;
}

void Exporter::save_part(bool last) {
  const int number = ++work_.parts_saved;
  const std::string name =
      concat("game-of-chance-backup-", platform_.clock.local_date(platform_.clock.unix_time()),
             last && number == 1 ? "" : concat("-part-", number), ".json");
  if (work_.part.empty()) work_.part = work_.opening;
  work_.part += closing;
  if (work_.saved) work_.saved = platform_.files.save(name, "application/json", work_.part);
  work_.part.clear();
  work_.games_in_part = 0;
}

std::string Exporter::report() const {
  std::vector<std::string> sentences;
  if (work_.saved) {
    sentences.push_back(
        tr_n("The backup has {count} game.", "The backup has {count} games.", work_.games));
    if (work_.parts_saved > 1) {
      sentences.push_back(
          tr_n("It is in {count} file.", "It is in {count} files.", work_.parts_saved));
    }
    sentences.push_back(*work_.saved);
  } else {
    sentences.push_back(tr("The backup failed. {reason}", work_.saved.error().message));
  }
  if (history_.blocked()) {
    // Translators: "it" is the backup, here and below.
    sentences.emplace_back(tr("The history could not be read, and is not in it."));
  }
  if (work_.unreadable > 0) {
    sentences.push_back(tr_n("It lacks {count} game that could not be read.",
                             "It lacks {count} games that could not be read.", work_.unreadable));
  }
  return join(sentences, " ");
}

void Exporter::conclude() {
  save_part(true);
  if (work_.saved && work_.unreadable == 0 && !history_.blocked()) {
    platform_.storage.store().write({backup_key, concat(platform_.clock.unix_time())});
    notices_.tell(report());
  } else {
    notices_.alert(report());
  }
  phase_ = Phase::Idle;
  work_ = {};
}

}  // namespace chance::app
