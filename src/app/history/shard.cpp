// Reading, repairing and changing one shard of the history.
#include "app/history/shard.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "base/message.hpp"
#include "base/sha256.hpp"
#include "base/text.hpp"
#include "formats/record_json.hpp"
#include "games/registry.hpp"

namespace chance::app {
namespace {

// Each answer is a task of its own, so this keeps a repair from freezing the page.
constexpr std::size_t records_per_read = 8;

std::string directory_of(std::size_t shard) {
  return concat("history/", "0123456789abcdef"[shard], '/');
}

bool contradicts(const Summary& game, const Summary& first) {
  // A friend's last move can cross a resignation on its way.
  const bool may_change =
      first.kind().ending == GameKind::Ending::Open || first.kind().name == GameKind::Friends;
  constexpr auto score = &Summary::Seat::score;
  return !may_change && !std::ranges::equal(game.seats, first.seats, {}, score, score);
}

void take_loss(Summary& summary, const Summary& from) {
  summary.hundredths_lost = from.hundredths_lost;
  summary.judged_seat = from.judged_seat;
}

}  // namespace

std::size_t shard_of(std::string_view id) { return sha256(id).front() / (256 / shard_count); }

std::string index_key(std::size_t shard) { return directory_of(shard) + "index.tsv"; }

std::string record_key(std::string_view id) {
  return concat(directory_of(shard_of(id)), id, ".json");
}

Result<Match> open_stored(const std::string& key, std::string_view text) {
  auto record = read_record(text);
  if (!record) return record.error();
  if (record_key(record->id) != key) return refuse("It is filed under another game's id.");
  auto match = open_record(*std::move(record));
  if (match && !match->finished()) return refuse("It is not a finished game.");
  return match;
}

HistoryChange HistoryChange::of(Verb verb, const Match& match) {
  return {verb, summarise(match), write_json(record_to_json(match.record()))};
}

ShardUpdate::ShardUpdate(Archive& archive, CheckedStore& store, std::size_t shard,
                         std::vector<HistoryChange> changes)
    : archive_(archive), store_(store), shard_(shard), changes_(std::move(changes)) {}

void ShardUpdate::start(Finished finished) {
  finished_ = std::move(finished);
  read();
}

void ShardUpdate::read() {
  summaries_.clear();
  writes_.clear();
  archive_.read({index_key(shard_)}, [this](Archive::Values values) {
    if (!values) return finish(Written::Blocked);
    index_as_read_ = std::move(values->front());
    auto index = read_index(index_as_read_);
    if (index) {
      summaries_ = *std::move(index);
      return write(false);
    }
    // An index holds nothing that the records do not, so it is rebuilt even if no copy fits.
    if (!index_as_read_.empty()) {
      store_.copy_aside(index_key(shard_), index_as_read_,
                        msg("An index of the history, now rebuilt, could not be read."),
                        index.error());
    }
    archive_.list(directory_of(shard_), [this](Archive::Values keys) {
      if (!keys) return finish(Written::Blocked);
      std::erase_if(*keys, [](const std::string& key) { return !key.ends_with(".json"); });
      rebuild(*std::move(keys));
    });
  });
}

void ShardUpdate::rebuild(std::vector<std::string> keys) {
  if (keys.empty())
    return write(!index_as_read_.empty() || !summaries_.empty() || !writes_.empty());
  const auto first =
      keys.end() - static_cast<std::ptrdiff_t>(std::min(records_per_read, keys.size()));
  const std::vector<std::string> batch(first, keys.end());
  keys.erase(first, keys.end());
  archive_.read(batch, [this, batch, keys = std::move(keys)](const Archive::Values& texts) {
    if (!texts) return finish(Written::Blocked);
    for (std::size_t i = 0; i < batch.size(); ++i) recover(batch[i], (*texts)[i]);
    rebuild(keys);
  });
}

void ShardUpdate::recover(const std::string& key, const std::string& text) {
  if (text.empty()) return;
  if (const auto match = open_stored(key, text)) {
    summaries_.push_back(summarise(*match));
  } else if (store_.copy_aside(key, text, unreadable_game, match.error())) {
    writes_.push_back({key, std::nullopt});
  }
}

bool ShardUpdate::apply(const HistoryChange& change) {
  using Verb = HistoryChange::Verb;
  const std::string& id = change.summary.id;
  const auto old = std::find_if(summaries_.begin(), summaries_.end(),
                                [&id](const Summary& summary) { return summary.id == id; });
  const bool present = old != summaries_.end();
  if (change.verb == Verb::AddIfAbsent && present) return false;
  if (change.verb == Verb::SetLoss) {
    if (present) take_loss(*old, change.summary);
    return present;
  }
  if (change.verb == Verb::Amend) {
    if (!present) return false;
    const Summary before = std::exchange(*old, change.summary);
    take_loss(*old, before);
    writes_.push_back({record_key(id), change.record});
    return true;
  }
  if (change.verb == Verb::Put && present && contradicts(change.summary, *old)) return false;
  if (present) summaries_.erase(old);
  if (change.verb == Verb::Remove) {
    writes_.push_back({record_key(id), std::nullopt});
  } else {
    writes_.push_back({record_key(id), change.record});
    summaries_.push_back(change.summary);
  }
  return true;
}

void ShardUpdate::write(bool rebuilt) {
  applied_ = 0;
  for (const HistoryChange& change : changes_) applied_ += apply(change) ? 1 : 0;
  if (applied_ == 0 && !rebuilt) return finish(Written::Done);

  // The index goes last: after a crash it never lists a new game whose record is missing.
  writes_.push_back({index_key(shard_), write_index(summaries_), index_as_read_});
  archive_.write(std::exchange(writes_, {}), [this](Written outcome) {
    if (outcome == Written::Conflict) return read();
    finish(outcome);
  });
}

void ShardUpdate::finish(Written outcome) {
  if (outcome != Written::Done) applied_ = 0;
  std::exchange(finished_, {})(outcome);
}

}  // namespace chance::app
