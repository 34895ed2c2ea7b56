// A value that is kept under one key of the Store, where another tab may write at any time. Its
// owner holds the value, and says how to write it and what to make of the other tab's. The rest is
// here: what is read is checked, damage is set aside, and nothing is overwritten unseen.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>

#include "app/storage/checked_store.hpp"
#include "base/message.hpp"

namespace chance::app {

template <class Value>
class Document {
 public:
  struct Format {
    Message unreadable;  // "A saved game could not be read."
    Result<Value> (*read)(const std::string& text);
    std::string (*key_of)(const Value& value);
  };

  // What another tab has done.
  struct Rewrite {
    std::optional<Value> theirs;  // nothing if it has removed the document
    bool ours_unsaved = false;    // storage had refused ours, which so exists nowhere else
  };
  // Takes it in, and calls touch() if the owner then has more than is stored.
  using Merge = std::function<void(Rewrite)>;

  Document(CheckedStore& store, const Format& format, std::string key)
      : store_(&store), format_(&format), key_(std::move(key)) {}

  const std::string& key() const { return key_; }
  // The value has changed since the last try at saving.
  void touch() { changed_ = true; }
  bool changed() const { return changed_; }
  // How that try went. The CheckedStore tells the player of a failure.
  Written outcome() const { return outcome_; }
  bool unsaved() const { return outcome_ != Written::Done; }

  // Calls `merge` if the Store holds something other than what this tab last saw there.
  void catch_up(const Merge& merge) {
    std::string text = store_->read(key_).value_or(stored_);
    if (text == stored_) return;
    Rewrite rewrite{.ours_unsaved = unsaved()};
    if (!text.empty()) {
      Result<Value> theirs = checked(text);
      if (!theirs) return set_aside(text, theirs.error());
      rewrite.theirs = *std::move(theirs);
      changed_ = false;
      outcome_ = Written::Done;
    }
    stored_ = std::move(text);
    merge(std::move(rewrite));
  }

  // Writes what `write` gives. If another tab got there first, that is merged and this tries again.
  void save(const std::function<std::string()>& write, const Merge& merge) {
    for (int tries = 0; tries < 2 && (changed_ || unsaved()); ++tries) {
      std::string text = write();
      const Written outcome = store_->write({key_, text, stored_});
      if (outcome == Written::Conflict) {
        catch_up(merge);
        continue;
      }
      changed_ = false;
      outcome_ = outcome;
      if (outcome == Written::Done) stored_ = std::move(text);
      return;
    }
    // What is still in the way is met again with the next change, and not on every frame.
    if (std::exchange(changed_, false)) outcome_ = Written::Conflict;
  }

  // Unless another tab has changed it meanwhile. Nothing is then left to be written.
  void remove() {
    if (!stored_.empty() && store_->write({key_, std::nullopt, stored_}) == Written::Done) {
      stored_.clear();
    }
    changed_ = false;
    outcome_ = Written::Done;
  }

 private:
  Result<Value> checked(const std::string& text) const {
    Result<Value> value = format_->read(text);
    if (value && format_->key_of(*value) != key_) return refuse("It is filed under another id.");
    return value;
  }

  // With no room for a copy it stays where it is, and blocks our writes.
  void set_aside(const std::string& text, const Error& reason) {
    if (!store_->move_aside(key_, text, format_->unreadable, reason)) return;
    stored_.clear();
    touch();
  }

  CheckedStore* store_;
  const Format* format_;
  std::string key_;
  std::string stored_;  // the text that the Store should hold; empty if none
  bool changed_ = false;
  Written outcome_ = Written::Done;
};

}  // namespace chance::app
