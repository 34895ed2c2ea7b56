// Storing parties.
#include "app/friends/parties.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"

namespace chance::app {
namespace {

constexpr std::string_view parties_directory = "friends/";
// Each is replayed at start-up. History keeps the games; what is lost is only Rematch.
constexpr int most_idle_parties = 12;

std::string party_key(std::string_view id) { return concat(parties_directory, id, ".json"); }

}  // namespace

Parties::Entry* Parties::find(std::string_view id) const {
  for (const auto& entry : entries_) {
    if (!entry->left && entry->id == party_id_of(id)) return entry.get();
  }
  return nullptr;
}

Parties::Entry& Parties::add(Membership membership) {
  std::string id = membership.party.id();
  return *entries_.emplace_back(std::make_unique<Entry>(
      Entry{.id = std::move(id), .membership = std::move(membership), .changed = true}));
}

void Parties::catch_up() {
  for (const std::string& key : store_.keys(std::string(parties_directory))) {
    std::string_view name = std::string_view(key).substr(parties_directory.size());
    std::string id(take_until(name, '.'));
    const auto has_id = [&](const auto& entry) { return entry->id == id; };
    if (std::ranges::any_of(entries_, has_id)) continue;
    entries_.push_back(std::make_unique<Entry>(Entry{std::move(id), {}}));
  }
  for (const auto& entry : entries_) follow_store(*entry);
  std::erase_if(entries_, [](const auto& entry) { return entry->membership.token.empty(); });
  tidy();
}

// The other tab's party replaces ours. Our own moves are in the saved game too, and that tab hears
// from the relay whatever this one does.
void Parties::follow_store(Entry& entry) {
  const std::string key = party_key(entry.id);
  std::string text = store_.read(key).value_or(entry.stored);
  if (entry.left || text == entry.stored) return;
  if (text.empty()) {
    entry.stored.clear();
    entry.left = true;
    return;
  }
  auto membership = read_membership(text);
  if (membership && membership->party.id() != entry.id) {
    membership = refuse("It is filed under another party’s id.");
  }
  if (!membership) {
    if (!store_.move_aside(key, text, "A game with friends", membership.error())) return;
    entry.stored.clear();
    entry.changed = true;
    return;
  }
  entry.membership = *std::move(membership);
  entry.stored = std::move(text);
  entry.changed = false;
  if (entry.line) entry.line->note_held(entry.membership.party);
}

bool Parties::save() {
  bool any = false;
  for (const auto& entry : entries_) {
    any = any || entry->changed || entry->left;
    if (std::exchange(entry->changed, false) && !entry->left) write(*entry);
  }
  if (any) tidy();
  return any;
}

void Parties::write(Entry& entry) {
  entry.membership.time = std::clamp<std::int64_t>(clock_.unix_time(), 0, latest_time);
  std::string text = write_membership(entry.membership);
  const Written outcome = store_.write({party_key(entry.id), text, entry.stored});
  if (outcome == Written::Done) entry.stored = std::move(text);
  if (outcome == Written::Conflict) follow_store(entry);
}

void Parties::tidy() {
  const auto time_of = [this](std::size_t index) { return entries_[index]->membership.time; };
  for (std::size_t next = 1; next < entries_.size(); ++next) {
    for (std::size_t i = next; i > 0 && time_of(i) > time_of(i - 1); --i) {
      std::swap(entries_[i], entries_[i - 1]);
    }
  }
  for (int idle = 0; const auto& entry : entries_) {
    const Membership& ours = entry->membership;
    const bool done = ours.is_over() && ours.filed == ours.party.games.back().number;
    if (done && ++idle > most_idle_parties) entry->left = true;
    if (entry->left && !entry->stored.empty()) store_.write({party_key(entry->id), std::nullopt});
  }
  std::erase_if(entries_, [](const auto& entry) { return entry->left; });
}

}  // namespace chance::app
