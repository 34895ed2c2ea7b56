// Storing parties.
#include "app/friends/parties.hpp"

#include <algorithm>
#include <utility>

#include "base/message.hpp"
#include "base/text.hpp"

namespace chance::app {
namespace {

constexpr std::string_view parties_directory = "friends/";
// Each is replayed at start-up. History keeps the games; what is lost is only Rematch.
constexpr int most_idle_parties = 12;

std::string party_key(std::string_view id) { return concat(parties_directory, id, ".json"); }

constexpr Document<Membership>::Format stored_party = {
    msg("A game with friends could not be read."), read_membership,
    [](const Membership& membership) { return party_key(membership.party.id()); }};

// The other tab's party replaces ours, so a turn has room for one move. That tab hears from the
// relay whatever this one does.
Document<Membership>::Merge merge_into(JoinedParty& joined) {
  return [&joined](Document<Membership>::Rewrite rewrite) {
    if (!rewrite.theirs) {
      joined.left = true;
      return joined.document.remove();
    }
    joined.membership = *std::move(rewrite.theirs);
    if (joined.line) joined.line->note_other_tab(joined.membership);
  };
}

}  // namespace

JoinedParty* Parties::find(std::string_view id) const {
  for (const auto& joined : parties_) {
    if (!joined->left && joined->id == party_id_of(id)) return joined.get();
  }
  return nullptr;
}

JoinedParty& Parties::add(Membership membership) {
  const std::string id = membership.party.id();
  JoinedParty& joined = *parties_.emplace_back(std::make_unique<JoinedParty>(
      JoinedParty{id, std::move(membership), {store_, stored_party, party_key(id)}}));
  joined.document.touch();
  return joined;
}

void Parties::catch_up() {
  for (const std::string& key : store_.keys(std::string(parties_directory))) {
    std::string_view name = std::string_view(key).substr(parties_directory.size());
    const std::string id(take_until(name, '.'));
    const auto has_id = [&](const auto& joined) { return joined->id == id; };
    if (std::ranges::any_of(parties_, has_id)) continue;
    parties_.push_back(
        std::make_unique<JoinedParty>(JoinedParty{id, {}, {store_, stored_party, party_key(id)}}));
  }
  for (const auto& joined : parties_) {
    if (!joined->left) joined->document.catch_up(merge_into(*joined));
  }
  std::erase_if(parties_, [](const auto& joined) { return joined->membership.token.empty(); });
  tidy();
}

bool Parties::save() {
  bool any = false;
  for (const auto& joined : parties_) {
    any = any || joined->document.changed() || joined->left;
    if (!joined->document.changed() || joined->left) continue;
    joined->membership.time = std::clamp<std::int64_t>(clock_.unix_time(), 0, latest_time);
    joined->document.save([&] { return write_membership(joined->membership); },
                          merge_into(*joined));
  }
  if (any) tidy();
  return any;
}

void Parties::tidy() {
  const auto time_of = [this](std::size_t index) { return parties_[index]->membership.time; };
  for (std::size_t next = 1; next < parties_.size(); ++next) {
    for (std::size_t i = next; i > 0 && time_of(i) > time_of(i - 1); --i) {
      std::swap(parties_[i], parties_[i - 1]);
    }
  }
  for (int idle = 0; const auto& joined : parties_) {
    const Membership& ours = joined->membership;
    const bool done = ours.is_out() && ours.filed == ours.party.games.back().number && !ours.unseen;
    if (done && ++idle > most_idle_parties) joined->left = true;
    if (joined->left) joined->document.remove();
  }
  std::erase_if(parties_, [](const auto& joined) { return joined->left; });
}

}  // namespace chance::app
