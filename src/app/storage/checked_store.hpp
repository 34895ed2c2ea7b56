// The platform's Store with the product's manners: the player is told once when saving fails, and
// what cannot be read is set aside intact rather than overwritten.
#pragma once

#include <string>
#include <vector>

#include "app/notices.hpp"
#include "app/ports/storage.hpp"
#include "base/message.hpp"
#include "base/result.hpp"

namespace chance::app {

// Something stored that was damaged, or written by a newer release.
struct SetAside {
  std::string key;
  std::string name;  // for its file
  std::string reason;
};

class CheckedStore {
 public:
  CheckedStore(Store& store, Notices& notices) : store_(store), notices_(notices) {}

  std::optional<std::string> read(const std::string& key) const { return store_.read(key); }
  std::vector<std::string> keys(const std::string& directory) { return store_.keys(directory); }
  Written write(const Write& write);

  // For a write whose failure costs the player nothing.
  void write_quietly(const Write& write) { store_.write(write); }
  // Takes note of how a write to the Archive went.
  void report_history(Written outcome) { report(history_outcome_, outcome); }

  // What is not being saved and why, as of the latest writes; empty if all is well.
  std::string trouble() const;

  // Keeps a copy of `text`, found under `key`, and tells the player that it is `unreadable`.
  // Only if this returns true may the original be removed.
  bool copy_aside(const std::string& key, const std::string& text, Message unreadable,
                  const Error& reason);
  // As copy_aside(), and removes the original from the Store.
  bool move_aside(const std::string& key, const std::string& text, Message unreadable,
                  const Error& reason);

  const std::vector<SetAside>& set_aside() const;
  void discard(const SetAside& item);
  void forget_listing() { listing_.reset(); }

 private:
  void report(Written& latest, Written outcome);

  Store& store_;
  Notices& notices_;
  Written store_outcome_ = Written::Done;
  Written history_outcome_ = Written::Done;
  mutable std::optional<std::vector<SetAside>> listing_;
};

// Small values that took work to compute and may vanish. A failure to keep one is not reported.
class Cache {
 public:
  explicit Cache(Store& store) : store_(store) {}

  // `name` is made of letters, digits, '.' and '-'. What comes back may be damaged.
  std::optional<std::string> get(std::string_view name) const;
  void set(std::string_view name, std::string text);

 private:
  Store& store_;
};

}  // namespace chance::app
