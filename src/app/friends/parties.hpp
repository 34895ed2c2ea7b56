// The parties that this device belongs to, kept in step with the Store and with other tabs.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "app/friends/live_line.hpp"
#include "app/friends/membership.hpp"
#include "app/ports/platform.hpp"
#include "app/storage/checked_store.hpp"

namespace chance::app {

class Parties {
 public:
  struct Entry {
    std::string id;
    Membership membership;
    std::unique_ptr<LiveLine> line = {};  // while it is being listened to
    std::string stored = {};              // the text that the Store should hold
    bool changed = false;                 // since the last try at saving
    bool left = false;
  };

  Parties(CheckedStore& store, const Clock& clock) : store_(store), clock_(clock) { catch_up(); }

  // The one changed last comes first. Only save() and catch_up() remove or reorder any.
  const std::vector<std::unique_ptr<Entry>>& all() const { return entries_; }
  // By its own id, or that of one of its games. Null if there is none.
  Entry* find(std::string_view id) const;
  Entry& add(Membership membership);

  void catch_up();
  // Writes what has changed. Returns whether there was anything.
  bool save();

 private:
  void follow_store(Entry& entry);
  void write(Entry& entry);
  void tidy();

  CheckedStore& store_;
  const Clock& clock_;
  std::vector<std::unique_ptr<Entry>> entries_;
};

}  // namespace chance::app
