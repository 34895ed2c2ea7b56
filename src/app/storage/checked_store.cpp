// Reporting failed writes, and setting data aside.
#include "app/storage/checked_store.hpp"

#include <algorithm>

#include "base/message.hpp"
#include "base/sha256.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

namespace chance::app {
namespace {

constexpr std::string_view aside_directory = "set-aside/";
constexpr std::string_view reason_suffix = ".why";

// Named after its content, so that setting the same thing aside twice keeps it once.
std::string aside_key(std::string key, std::string_view text) {
  constexpr std::size_t hash_digits = 8;
  std::replace(key.begin(), key.end(), '/', '-');
  return concat(aside_directory, to_hex(sha256(text)).substr(0, hash_digits), '-', key);
}

}  // namespace

Written CheckedStore::write(const Write& write) {
  const Written outcome = store_.write(write);
  // A removal works even when storage is full, and so says nothing about it.
  if (write.value) report(store_outcome_, outcome);
  return outcome;
}

void CheckedStore::report(Written& latest, Written outcome) {
  if (outcome == Written::Conflict || outcome == latest) return;

  const std::string before = trouble();
  latest = outcome;
  const std::string now = trouble();
  if (now == before) return;
  notices_.withdraw(before);
  if (!now.empty()) notices_.alert(now);
}

std::string CheckedStore::trouble() const {
  const auto told = [](const char* trouble) {
    return concat(trouble, ' ', tr("You can play on, and export a backup from Settings."));
  };
  if (store_outcome_ != Written::Done) {
    return told(store_outcome_ == Written::Full
                    ? tr("Storage is full, so games are not being saved.")
                    : tr("Storage is blocked, so games are not being saved."));
  }
  if (history_outcome_ == Written::Done) return {};
  return told(history_outcome_ == Written::Full
                  ? tr("Storage is full, so the history cannot be changed.")
                  : tr("Storage is blocked, so the history cannot be changed."));
}

bool CheckedStore::copy_aside(const std::string& key, const std::string& text, Message unreadable,
                              const Error& reason) {
  const std::string aside = aside_key(key, text);
  const bool copied = store_.write({aside, text}) == Written::Done;
  if (copied) store_.write({concat(aside, reason_suffix), reason.message});
  forget_listing();
  notices_.alert(
      concat(unreadable, ' ', reason.message, ' ',
             copied ? tr("It was set aside intact; see Settings.") : tr("It was left as it is.")));
  return copied;
}

bool CheckedStore::move_aside(const std::string& key, const std::string& text, Message unreadable,
                              const Error& reason) {
  return copy_aside(key, text, unreadable, reason) &&
         store_.write({key, std::nullopt, text}) == Written::Done;
}

const std::vector<SetAside>& CheckedStore::set_aside() const {
  if (listing_) return *listing_;
  std::vector<SetAside>& listing = listing_.emplace();
  for (const std::string& key : store_.keys(std::string(aside_directory))) {
    if (key.ends_with(reason_suffix)) continue;
    listing.push_back({key, printable(key.substr(aside_directory.size())),
                       printable(store_.read(concat(key, reason_suffix)).value_or(""))});
  }
  return listing;
}

void CheckedStore::discard(const SetAside& item) {
  store_.write({item.key, std::nullopt});
  store_.write({concat(item.key, reason_suffix), std::nullopt});
  forget_listing();
}

std::optional<std::string> Cache::get(std::string_view name) const {
  auto text = store_.read(concat("cache/", name));
  return text == "" ? std::nullopt : std::move(text);
}

void Cache::set(std::string_view name, std::string text) {
  store_.write({concat("cache/", name), std::move(text)});
}

}  // namespace chance::app
