// The parties that this device belongs to, kept in step with the Store and with other tabs.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "app/friends/live_line.hpp"
#include "app/friends/membership.hpp"
#include "app/ports/platform.hpp"
#include "app/storage/document.hpp"

namespace chance::app {

struct JoinedParty {
  std::string id;
  Membership membership;
  Document<Membership> document;
  std::unique_ptr<LiveLine> line = {};  // while it is being listened to
  bool left = false;
};

class Parties {
 public:
  Parties(CheckedStore& store, const Clock& clock) : store_(store), clock_(clock) { catch_up(); }

  // The one changed last comes first. Only save() and catch_up() remove or reorder any.
  const std::vector<std::unique_ptr<JoinedParty>>& all() const { return parties_; }
  // By its own id, or that of one of its games. Null if there is none.
  JoinedParty* find(std::string_view id) const;
  JoinedParty& add(Membership membership);

  void catch_up();
  // Writes what has changed. Returns whether there was anything.
  bool save();

 private:
  void tidy();

  CheckedStore& store_;
  const Clock& clock_;
  std::vector<std::unique_ptr<JoinedParty>> parties_;
};

}  // namespace chance::app
