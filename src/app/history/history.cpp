// The summaries in memory, and the queue of changes on their way to the shards.
#include "app/history/history.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/message.hpp"
#include "base/text.hpp"
#include "formats/record_json.hpp"

namespace chance::app {
namespace {

// A browser tells other tabs of a change to the Store, but not of one to the Archive.
constexpr const char* stamp_key = "history-stamp";

constexpr std::size_t changes_per_update = 100;

}  // namespace

void History::load() {
  if (!stale_ || loading_) return;
  stale_ = false;
  loading_ = true;
  stamp_ = store_.read(stamp_key).value_or("");
  std::vector<std::string> keys(shard_count);
  for (std::size_t shard = 0; shard < shard_count; ++shard) keys[shard] = index_key(shard);
  archive_.read(std::move(keys), [this](const Archive::Values& texts) {
    loading_ = false;
    loaded_ = true;
    blocked_ = !texts;
    if (texts) take_indexes(*texts);
    listing_.reset();
  });
}

void History::load_if_wanted() {
  if (std::exchange(wanted_, false)) load();
}

bool History::loaded() const {
  wanted_ = true;
  return loaded_;
}

void History::take_indexes(const std::vector<std::string>& texts) {
  for (std::size_t shard = 0; shard < shard_count; ++shard) {
    if (auto index = read_index(texts[shard])) {
      set_shard(shard, *std::move(index));
    } else {
      enqueue(shard, {});
    }
  }
}

const Listing& History::listing() const {
  wanted_ = true;
  if (listing_ && listed_identities_ == identities_) return listing_;
  listed_identities_ = identities_;
  people_.reset();
  ListedGames listed;
  std::vector<const Summary*>& games = listed.newest_first;
  for (const ListedGames::Part& shard : shards_) {
    if (!shard) continue;
    for (const Summary& summary : *listed.parts.emplace_back(shard)) games.push_back(&summary);
  }
  listed.parts.push_back(std::make_shared<const std::vector<Summary>>(unstored_));
  for (const Summary& summary : *listed.parts.back()) {
    std::erase_if(games, [&](const Summary* old) { return old->id == summary.id; });
    games.push_back(&summary);
  }
  std::sort(games.begin(), games.end(), [](const Summary* a, const Summary* b) {
    return a->ended != b->ended ? a->ended > b->ended : a->id > b->id;
  });
  return listing_ = std::make_shared<const ListedGames>(std::move(listed));
}

const Summary* History::find(std::string_view id) const {
  const ListedGames::Part& shard = shards_[shard_of(id)];
  if (!shard) return nullptr;
  for (const Summary& summary : *shard) {
    if (summary.id == id) return &summary;
  }
  return nullptr;
}

void History::change(std::vector<HistoryChange> changes, Changed changed) {
  std::array<std::vector<HistoryChange>, shard_count> by_shard;
  for (HistoryChange& change : changes) {
    if (change.verb == HistoryChange::Verb::Put || change.verb == HistoryChange::Verb::Remove)
      forget_unstored(change.summary.id);
    if (change.verb == HistoryChange::Verb::Put) unstored_.push_back(change.summary);
    const std::size_t shard = shard_of(change.summary.id);
    by_shard[shard].push_back(std::move(change));
    if (by_shard[shard].size() == changes_per_update) {
      enqueue(shard, std::exchange(by_shard[shard], {}));
    }
  }
  for (std::size_t shard = 0; shard < shard_count; ++shard) {
    if (!by_shard[shard].empty()) enqueue(shard, std::move(by_shard[shard]));
  }
  if (changes.empty()) enqueue(0, {});
  queue_.back().changed = changed ? std::move(changed) : [](Written, std::size_t) {};
}

void History::remove(const std::string& id) {
  change({{HistoryChange::Verb::Remove, {id}}}, [this](Written outcome, std::size_t) {
    if (!blocked_) store_.report_history(outcome);
  });
}

void History::set_points_lost(const std::string& id, double points,
                              std::optional<int> judged_seat) {
  const auto hundredths = static_cast<int>(std::lround(std::max(points, 0.0) * 100));
  change({{HistoryChange::Verb::SetLoss,
           {.id = id, .hundredths_lost = hundredths, .judged_seat = judged_seat}}});
}

void History::fetch(const std::string& id, std::function<void(Result<Match>)> fetched) {
  const std::string key = record_key(id);
  archive_.read({key}, [this, id, key, fetched = std::move(fetched)](const Archive::Values& texts) {
    if (!texts) return fetched(refuse("The history cannot be read, because storage is blocked."));
    const std::string& text = texts->front();
    if (text.empty()) {
      if (find(id) != nullptr) remove(id);
      return fetched(
          refuse("This game is not in the history on this device. To pass a game on, use Share."));
    }
    auto match = open_stored(key, text);
    if (!match && store_.copy_aside(key, text, unreadable_game, match.error())) remove(id);
    fetched(std::move(match));
  });
}

void History::read_records(std::span<const std::string> ids,
                           std::function<void(std::vector<Record>)> read) {
  std::vector<std::string> keys(ids.size());
  std::transform(ids.begin(), ids.end(), keys.begin(), record_key);
  archive_.read(std::move(keys), [read = std::move(read)](const Archive::Values& texts) {
    if (!texts) return read({});
    std::vector<Record> records;
    for (const std::string& text : *texts) {
      if (auto record = read_record(text)) records.push_back(*std::move(record));
    }
    read(std::move(records));
  });
}

void History::check_for_outside_changes() {
  if (store_.read(stamp_key).value_or("") != stamp_) stale_ = true;
}

void History::enqueue(std::size_t shard, std::vector<HistoryChange> changes) {
  queue_.push_back(
      {std::make_unique<ShardUpdate>(archive_, store_, shard, std::move(changes)), {}});
  if (queue_.size() == 1) start_update();
}

void History::start_update() {
  queue_.front().update->start([this](Written outcome) { finish_update(outcome); });
}

void History::finish_update(Written outcome) {
  const Queued done = std::move(queue_.front());
  queue_.erase(queue_.begin());
  if (!queue_.empty()) start_update();

  ShardUpdate& update = *done.update;
  if (outcome == Written::Done) {
    stale_ = stale_ || blocked_;
    set_shard(update.shard(), update.take_summaries());
    for (const HistoryChange& change : update.changes()) {
      if (change.verb == HistoryChange::Verb::Put) forget_unstored(change.summary.id);
    }
  }
  if (update.applied() > 0) {
    check_for_outside_changes();
    stamp_ =
        concat(parse_between(store_.read(stamp_key).value_or(""), 0, most_score).value_or(0) + 1);
    store_.write_quietly({stamp_key, stamp_});
  }

  // A repair belongs to no change(), and its failure is not that of the next one.
  if (!update.changes().empty() && batch_outcome_ == Written::Done) batch_outcome_ = outcome;
  batch_applied_ += update.applied();
  if (done.changed) {
    done.changed(std::exchange(batch_outcome_, Written::Done), std::exchange(batch_applied_, 0));
  }
}

void History::forget_unstored(const std::string& id) {
  std::erase_if(unstored_, [&](const Summary& summary) { return summary.id == id; });
  listing_.reset();
}

void History::set_shard(std::size_t shard, std::vector<Summary> summaries) {
  shards_[shard] = std::make_shared<const std::vector<Summary>>(std::move(summaries));
  listing_.reset();
}

}  // namespace chance::app
