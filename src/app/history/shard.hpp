// The history is kept in sixteen shards, each a folder of records with an index of their summaries.
// Finishing a game then rewrites a sixteenth of the summaries, and listing them all is one read.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "app/history/summary.hpp"
#include "app/ports/storage.hpp"
#include "app/storage/checked_store.hpp"
#include "base/message.hpp"

namespace chance::app {

inline constexpr std::size_t shard_count = 16;

inline constexpr Message unreadable_game = msg("A finished game could not be read.");

std::size_t shard_of(std::string_view id);
std::string index_key(std::size_t shard);
std::string record_key(std::string_view id);

// Reads a record of the history, which must be a finished game with the id in its key.
Result<Match> open_stored(const std::string& key, std::string_view text);

struct HistoryChange {
  enum class Verb : std::uint8_t {
    Put,  // unless that would change a result which stands
    AddIfAbsent,
    Remove,   // needs only the summary's id
    Amend,    // for the same moves under other names or marks, if the game is still there
    SetLoss,  // takes only the summary's hundredths_lost and judged_seat
  };

  Verb verb = Verb::Put;
  Summary summary;
  std::string record = {};

  // The record should have its id and its `ended`.
  static HistoryChange of(Verb verb, const Match& match);
};

// One change of one shard. It reads the index, rebuilds it from the records if it is missing or
// damaged, and writes only if no other tab has meanwhile; otherwise it starts again.
class ShardUpdate {
 public:
  using Finished = std::function<void(Written)>;

  ShardUpdate(Archive& archive, CheckedStore& store, std::size_t shard,
              std::vector<HistoryChange> changes);

  // `finished` may destroy this object, and nothing else may before it runs.
  void start(Finished finished);

  std::size_t shard() const { return shard_; }
  const std::vector<HistoryChange>& changes() const { return changes_; }
  // Once it has finished: how many of the changes made a difference, and the shard as it now is.
  std::size_t applied() const { return applied_; }
  std::vector<Summary> take_summaries() { return std::move(summaries_); }

 private:
  void read();
  void rebuild(std::vector<std::string> keys);
  void recover(const std::string& key, const std::string& text);
  bool apply(const HistoryChange& change);
  void write(bool rebuilt);
  void finish(Written outcome);

  Archive& archive_;
  CheckedStore& store_;
  std::size_t shard_;
  std::vector<HistoryChange> changes_;
  Finished finished_;

  std::string index_as_read_;
  std::vector<Summary> summaries_;
  std::vector<Write> writes_;
  std::size_t applied_ = 0;
};

}  // namespace chance::app
