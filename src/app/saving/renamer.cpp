// Renaming, record by record.
#include "app/saving/renamer.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/message.hpp"
#include "core/display_names.hpp"
#include "games/registry.hpp"

namespace chance::app {

void Renamer::start(std::string from, std::string to) {
  if (std::exchange(busy_, true)) return;
  from_ = std::move(from);
  to_ = std::move(to);
  renamed_ = shared_ = failed_ = 0;

  // Shard by shard, so that each batch rewrites one index and not sixteen.
  std::array<std::vector<std::string>, shard_count> by_shard;
  const std::string wanted = likeness(from_);
  for (const Summary* summary : history_.games()) {
    const bool played = std::ranges::any_of(summary->seats, [&](const Summary::Seat& seat) {
      return !seat.is_bot && likeness(seat.name) == wanted;
    });
    if (played && !summary->has(Summary::Mark::Imported)) {
      by_shard[shard_of(summary->id)].push_back(summary->id);
    }
  }
  for (const auto& ids : by_shard) waiting_.insert(waiting_.end(), ids.begin(), ids.end());
  rename_next();
}

void Renamer::rename_next() {
  if (waiting_.empty()) return finish();
  constexpr std::size_t records_per_batch = 32;
  const std::size_t count = std::min(records_per_batch, waiting_.size());
  history_.read_records(
      std::span(waiting_).last(count),
      [this, count](const std::vector<Record>& records) { store(records, count); });
  waiting_.resize(waiting_.size() - count);
}

void Renamer::store(const std::vector<Record>& records, std::size_t asked_for) {
  std::vector<HistoryChange> changes;
  std::size_t shared = 0;
  for (const Record& record : records) {
    auto match = open_record(record);
    if (!match) continue;
    if (const auto seat = seat_to_rename(record.players, from_, to_)) {
      expect_ok(match->rename(*seat, to_));
      match->mark_revised(clock_.unix_time());
      changes.push_back(HistoryChange::of(HistoryChange::Verb::Amend, *match));
    } else {
      ++shared;
    }
  }
  shared_ += shared;
  history_.change(std::move(changes),
                  [this, left = asked_for - shared](Written, std::size_t applied) {
                    renamed_ += applied;
                    failed_ += left - applied;
                    rename_next();
                  });
}

void Renamer::finish() {
  busy_ = false;
  games_.rename_person(from_, to_);
  std::string text = tr_n("{old_name} is now {new_name} in {count} game.",
                          "{old_name} is now {new_name} in {count} games.", renamed_,
                          shown_name(from_), shown_name(to_));
  if (shared_ > 0) {
    text += ' ' + tr_n("Both played in {count} game, where nothing was changed.",
                       "Both played in {count} games, where nothing was changed.", shared_);
  }
  if (failed_ > 0) {
    text +=
        ' ' + tr_n("{count} game could not be read or stored, and kept the old name.",
                   "{count} games could not be read or stored, and kept the old name.", failed_);
  }
  if (failed_ > 0) return notices_.alert(std::move(text));
  if (shared_ > 0) return notices_.warn(std::move(text));
  notices_.tell(std::move(text));
}

}  // namespace chance::app
