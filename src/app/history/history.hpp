// The finished games. Nothing is read until a screen asks, so start-up costs the same with ten
// thousand games as with none.
#pragma once

#include <array>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "app/history/shard.hpp"
#include "app/settings/identities.hpp"

namespace chance::app {

// The games as they were listed at one moment. It never changes, so what is worked out from it
// holds for as long as History gives the same one.
struct ListedGames {
  using Part = std::shared_ptr<const std::vector<Summary>>;

  std::vector<Part> parts;
  std::vector<const Summary*> newest_first;
};
using Listing = std::shared_ptr<const ListedGames>;

class People;

class History {
 public:
  // The first failure, if any, and how many of the changes made a difference.
  using Changed = std::function<void(Written, std::size_t applied)>;

  History(Archive& archive, CheckedStore& store, const Identities& identities)
      : archive_(archive), store_(store), identities_(identities) {}

  // Reads the summaries unless they are up to date.
  void load();
  // The same, if loaded() or the list has been asked for since the last call. For each frame.
  void load_if_wanted();
  bool loaded() const;
  // Whether the latest load failed. Only games that wait to be stored are then listed.
  bool blocked() const { return blocked_; }
  // Whether what is listed may be about to change.
  bool busy() const { return loading_ || !queue_.empty(); }

  // There is also a new one when the identities change.
  const Listing& listing() const;
  // The pointers hold for the rest of the frame.
  Summaries games() const { return listing()->newest_first; }
  // Who is who in them. It holds as long as they do.
  const People& people() const;
  // Among the games that have been stored, as far as they have been loaded.
  const Summary* find(std::string_view id) const;

  void change(std::vector<HistoryChange> changes, Changed changed = {});
  void remove(const std::string& id);
  void set_points_lost(const std::string& id, double points, std::optional<int> judged_seat = {});

  // Reads and replays a record. One that is damaged is set aside, and leaves the list.
  void fetch(const std::string& id, std::function<void(Result<Match>)> fetched);
  // Reads records without replaying them, and leaves out any that cannot be read.
  void read_records(std::span<const std::string> ids,
                    std::function<void(std::vector<Record>)> read);

  // Another tab has written something, perhaps to the history.
  void check_for_outside_changes();

 private:
  struct Queued {
    std::unique_ptr<ShardUpdate> update;
    Changed changed;  // on the last update of a change() only
  };

  void take_indexes(const std::vector<std::string>& texts);
  void enqueue(std::size_t shard, std::vector<HistoryChange> changes);
  void start_update();
  void finish_update(Written outcome);
  void forget_unstored(const std::string& id);
  void set_shard(std::size_t shard, std::vector<Summary> summaries);

  Archive& archive_;
  CheckedStore& store_;
  const Identities& identities_;
  std::array<ListedGames::Part, shard_count> shards_;  // null until it has been read
  std::vector<Summary> unstored_;  // finished here, and not in the archive so far
  mutable Listing listing_;        // null once it is out of date
  mutable Identities listed_identities_;
  mutable std::shared_ptr<const People> people_;  // of that listing, once it is asked for
  mutable bool wanted_ = false;

  bool loaded_ = false;
  bool loading_ = false;
  bool blocked_ = false;
  bool stale_ = true;
  std::string stamp_;

  std::vector<Queued> queue_;
  Written batch_outcome_ = Written::Done;
  std::size_t batch_applied_ = 0;
};

}  // namespace chance::app
