// The history lies on sixteen shelves, each a folder of records with an index of their summaries.
// Finishing a game then rewrites a sixteenth of the summaries, and listing them all is one read.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "app/history/summary.hpp"
#include "app/ports/storage.hpp"
#include "app/storage/vault.hpp"

namespace chance::app {

inline constexpr std::size_t shelf_count = 16;

std::size_t shelf_of(std::string_view id);
std::string index_key(std::size_t shelf);
std::string record_key(std::string_view id);

// Reads a record of the history, which must be a finished game with the id in its key.
Result<Match> open_shelved(const std::string& key, std::string_view text);

struct HistoryChange {
  enum class Kind : std::uint8_t {
    Put,
    AddIfAbsent,
    Remove,   // needs only the summary's id
    SetLoss,  // takes only the summary's hundredths_lost
  };

  Kind kind = Kind::Put;
  Summary summary;
  std::string record = {};

  // The record should have its id and its `ended`.
  static HistoryChange of(Kind kind, const Match& match);
};

// One change of one shelf. It reads the index, rebuilds it from the records if it is missing or
// damaged, and writes only if no other tab has meanwhile; otherwise it starts again.
class ShelfUpdate {
 public:
  using Finished = std::function<void(Written)>;

  ShelfUpdate(Archive& archive, Vault& vault, std::size_t shelf,
              std::vector<HistoryChange> changes);

  // `finished` may destroy this object, and nothing else may before it runs.
  void start(Finished finished);

  std::size_t shelf() const { return shelf_; }
  const std::vector<HistoryChange>& changes() const { return changes_; }
  // Once it has finished: how many of the changes made a difference, and the shelf as it now is.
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
  Vault& vault_;
  std::size_t shelf_;
  std::vector<HistoryChange> changes_;
  Finished finished_;

  std::string index_as_read_;
  std::vector<Summary> summaries_;
  std::vector<Write> writes_;
  std::size_t applied_ = 0;
};

}  // namespace chance::app
